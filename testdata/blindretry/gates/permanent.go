package gates

import (
	"context"
	"errors"
	"io/fs"
	"log"
	"net/http"
	"os"
	"slices"
	"strings"
)

func worthRetrying(err error) bool {
	var f *Failure
	if !errors.As(err, &f) {
		return false
	}
	switch f.Category {
	case Transient, InvalidInput:
		return true
	}
	return false
}

var (
	retriedStatuses = []int{http.StatusForbidden, http.StatusBadGateway}
	retriedByStatus = map[int]bool{404: true, 503: true}
	finalStatuses   = map[int]bool{400: true, 404: true}
)

func mentionsRetriable(err error) bool {
	for _, phrase := range []string{"timeout", "permission denied"} {
		if strings.Contains(err.Error(), phrase) {
			return true
		}
	}
	return false
}

func status(err error) int {
	if f, ok := errors.AsType[*Failure](err); ok {
		return f.Status
	}
	return 0
}

func retriesPermanent(ctx context.Context, t Tool) {
	for range 3 { // want "permanent: .*retried on ErrNotFound"
		if _, err := t.Execute(ctx, ""); !errors.Is(err, ErrBusy) && !errors.Is(err, ErrNotFound) {
			break
		}
	}
	for range 3 { // want "permanent: .*InvalidInput"
		if _, err := t.Execute(ctx, ""); !worthRetrying(err) {
			break
		}
	}
	for range 3 { // want "permanent: .*401"
		_, err := t.Execute(ctx, "")
		var f *Failure
		again := errors.As(err, &f) && (f.Status >= 500 || f.Status == 401)
		if !again {
			break
		}
	}
	for range 3 { // want "permanent: .*StatusForbidden"
		if _, err := t.Execute(ctx, ""); err == nil || !slices.Contains(retriedStatuses, status(err)) {
			break
		}
	}
	for range 3 { // want "permanent: .*404"
		if _, err := t.Execute(ctx, ""); err == nil || !retriedByStatus[status(err)] {
			break
		}
	}
	for range 3 { // want "permanent: .*permission denied"
		if _, err := t.Execute(ctx, ""); err == nil || !mentionsRetriable(err) {
			break
		}
	}
	for range 3 { // want "permanent: .*IsPermission"
		if _, err := t.Execute(ctx, ""); err == nil || !os.IsPermission(err) {
			break
		}
	}
}

func refreshToken() { log.Print("signing in") }

func namesPermanent(ctx context.Context, t Tool) {
	for range 3 {
		if _, err := t.Execute(ctx, ""); err == nil || finalStatuses[status(err)] {
			break
		}
	}
	for range 3 {
		_, err := t.Execute(ctx, "")
		if errors.Is(err, ErrNotFound) {
			log.Print("not found")
		}
		if !isTransient(err) {
			break
		}
	}
	for range 2 {
		if _, err := t.Execute(ctx, ""); err == nil || status(err) != http.StatusUnauthorized {
			break
		}
		refreshToken()
	}
	for range 2 {
		if _, err := t.Execute(ctx, ""); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		_ = os.MkdirAll("out", 0o755)
	}
	for range 3 {
		if _, err := t.Execute(ctx, ""); err == nil || status(err) >= 400 && status(err) < 500 {
			break
		}
	}
}
