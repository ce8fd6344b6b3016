package cli

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/toolvet/toolvet/internal/lint"
	"github.com/toolvet/toolvet/internal/report"
	"github.com/toolvet/toolvet/internal/source"
)

// runList prints the tool code that was recognised, so that a user can tell clean code from unknown code.
func runList(o *options) (int, error) {
	if o.format != "text" && o.format != "json" {
		return exitTrouble, fmt.Errorf("list prints text or json, not %s", o.format)
	}
	out, err := analyse(o, nil)
	if err != nil {
		return exitTrouble, err
	}
	sites := []listedSite{}
	for _, site := range out.recognised {
		if out.covers(site.File) {
			sites = append(sites, listed(o.dir, site))
		}
	}
	slices.SortFunc(sites, compareSites)
	sites = slices.Compact(sites)

	if o.format == "json" {
		err = report.WriteJSON(os.Stdout, sites)
	} else {
		var text strings.Builder
		for _, site := range sites {
			fmt.Fprintln(&text, report.Printable(site.String()))
		}
		_, err = fmt.Print(text.String())
	}
	if len(sites) == 0 && len(out.recognised) > 0 {
		warn("recognised tool code only outside these arguments")
	}
	return out.conclude(0), err
}

type listedSite struct {
	File     string `json:"file"`
	Line     int    `json:"line"`
	Column   int    `json:"column"`
	What     string `json:"what"`
	Library  string `json:"library"`
	Protocol string `json:"protocol"`
}

func listed(dir string, s lint.Site) listedSite {
	return listedSite{source.Rel(dir, s.File), s.Line, s.Column, s.What, s.Library, s.Protocol}
}

func (s listedSite) String() string {
	return fmt.Sprintf("%s:%d:%d: %s (%s, protocol %s)", s.File, s.Line, s.Column, s.What, s.Library, s.Protocol)
}

func compareSites(a, b listedSite) int {
	return cmp.Or(
		cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column),
		cmp.Compare(a.What, b.What), cmp.Compare(a.Library, b.Library), cmp.Compare(a.Protocol, b.Protocol),
	)
}
