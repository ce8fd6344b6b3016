//go:build unix

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"time"
)

// scaling measures every shape, whether or not an earlier one fails.
func (b *bench) scaling() error {
	var errs []error
	for _, s := range shapes {
		if err := b.scale(s); err != nil {
			errs = append(errs, fmt.Errorf("%d %s: %w", s.size, s.unit, err))
		}
	}
	return errors.Join(errs...)
}

// scale compares a shape of program with the same shape at a tenth of the size.
func (b *bench) scale(s shape) error {
	tenthDir, fullDir := filepath.Join(b.scratch, s.name+"-tenth"), filepath.Join(b.scratch, s.name)
	if err := errors.Join(s.generate(tenthDir, s.size/10), s.generate(fullDir, s.size)); err != nil {
		return err
	}
	m, err := inspect(fullDir)
	if err != nil {
		return err
	}
	check := func(dir string) trial {
		c := b.standalone(dir, "-format=json")
		c.patience = time.Minute // quadratic work could take hours
		return always(c)
	}
	u, err := b.warmMedians(check(tenthDir), check(fullDir))
	if err != nil {
		return err
	}
	tenth, full := u[0], u[1]
	code := fmt.Sprintf("%d %s, %d lines", s.size, s.unit, m.lines)
	comparison[seconds]{code, "CPU", full.cpu, "a tenth", tenth.cpu}.wantWithin(b, 12)
	comparison[megabytes]{code, "memory", full.memory, "a tenth", tenth.memory}.wantWithin(b, 12)
	return errors.Join(checkFaultFound(tenth.stdout), checkFaultFound(full.stdout))
}

func checkFaultFound(output []byte) error {
	var findings []struct{ Rule, File string }
	if err := json.Unmarshal(output, &findings); err != nil {
		return err
	}
	if len(findings) != 1 || findings[0].Rule != "rawerror" || filepath.Base(findings[0].File) != faultFile {
		return fmt.Errorf("want one rawerror finding in %s, got %d: %v", faultFile, len(findings), findings[:min(len(findings), 5)])
	}
	return nil
}
