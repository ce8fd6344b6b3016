package baseline

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2/maybe"

	"github.com/toolvet/toolvet/internal/finding"
	"github.com/toolvet/toolvet/internal/source"
)

const (
	formatVersion = 1
	maxBytes      = 64 << 20
	maxCount      = 1 << 20
)

type document struct {
	Version  int     `json:"version"`
	Findings []Entry `json:"findings"`
}

// Write replaces the file at path with a baseline of findings, atomically where the system can.
func Write(path string, findings []finding.Finding) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	var files source.Files
	counts := map[Key]int{}
	for _, f := range findings {
		counts[KeyOf(f, filepath.Dir(path), &files)]++
	}
	data, err := encode(counts)
	if err != nil {
		return err
	}
	// An atomic write renames over path, which would destroy a link or a device.
	if info, err := os.Lstat(path); err == nil && !info.Mode().IsRegular() {
		return errors.New("it is not a regular file")
	}
	// A damaged baseline, such as one with a merge conflict, may be replaced. Another file may not.
	if old, _ := os.ReadFile(path); len(bytes.TrimSpace(old)) > 0 && !bytes.Contains(old, []byte(`"findings"`)) {
		return errors.New("it holds something other than a baseline")
	}
	return maybe.WriteFile(path, data, 0o666)
}

func encode(counts map[Key]int) ([]byte, error) {
	var out bytes.Buffer
	enc := json.NewEncoder(&out)
	enc.SetEscapeHTML(false)
	enc.SetIndent("", "  ")
	err := enc.Encode(document{formatVersion, entries(counts)})
	return out.Bytes(), err
}

// Read reads the baseline at path.
func Read(path string) (*Baseline, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, maxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxBytes {
		return nil, fmt.Errorf("larger than the limit of %d MiB", maxBytes>>20)
	}
	counts, err := decode(data)
	if err != nil {
		return nil, err
	}
	return &Baseline{dir: filepath.Dir(path), counts: counts}, nil
}

func decode(data []byte) (map[Key]int, error) {
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))

	// The version comes first, because a newer format may shape the rest differently.
	var header struct{ Version int }
	if err := json.Unmarshal(data, &header); err != nil {
		return nil, damaged(withLine(data, err))
	}
	if header.Version > formatVersion {
		return nil, fmt.Errorf("its format is version %d, but this toolvet reads only version %d; upgrade toolvet", header.Version, formatVersion)
	}
	if header.Version < 1 {
		return nil, damaged(errors.New(`no format "version"`))
	}

	var doc document
	dec := json.NewDecoder(bytes.NewReader(data))
	dec.DisallowUnknownFields()
	if err := dec.Decode(&doc); err != nil {
		return nil, damaged(withLine(data, err))
	}
	if doc.Findings == nil {
		return nil, damaged(errors.New(`no "findings" list`))
	}
	counts := map[Key]int{}
	for i, e := range doc.Findings {
		if e.File == "" || e.Rule == "" {
			return nil, damaged(fmt.Errorf(`entry %d lacks its "file" or "rule"`, i+1))
		}
		if e.Count < 1 || e.Count > maxCount-counts[e.Key] {
			return nil, damaged(fmt.Errorf(`entry %d needs a "count" from 1 to %d`, i+1, maxCount))
		}
		counts[e.Key] += e.Count
	}
	return counts, nil
}

func damaged(cause error) error {
	return fmt.Errorf("damaged, or not a baseline: %w; restore it, or make it anew with -write-baseline", cause)
}

// withLine puts a JSON error in the file's terms.
func withLine(data []byte, err error) error {
	line := func(offset int64) int { return 1 + bytes.Count(data[:max(offset-1, 0)], []byte("\n")) }
	if e, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: %w", line(e.Offset), err)
	}
	if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("line %d: unexpected %s", line(e.Offset), e.Value)
	}
	return err
}
