package toolerr_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/toolvet/toolvet/toolerr"
)

func ExampleNew() {
	err := toolerr.New(toolerr.NotFound, "there is no order %s", "A-17")
	fmt.Println(toolerr.JSON(err))
	// Output:
	// {"error":"not_found","message":"there is no order A-17","next":"Check the name or id. If it is right, tell the user that it does not exist."}
}

func ExampleWrap() {
	_, err := os.ReadFile("/srv/orders/A-17.json")

	var failure *toolerr.Error
	if errors.As(toolerr.Wrap(err, "order %s", "A-17"), &failure) {
		fmt.Println(failure.Category, "-", failure.Message)
		fmt.Println(errors.Is(failure, os.ErrNotExist))
	}
	// Output:
	// not_found - order A-17: no such file or directory
	// true
}

func ExampleExplain() {
	_, err := os.ReadFile("/srv/orders/A-17.json")

	for _, err := range []error{errors.New("id is required"), fmt.Errorf("order A-17: %w", err)} {
		var failure *toolerr.Error
		if errors.As(toolerr.Explain(err), &failure) {
			fmt.Println(failure.Category, "-", failure.Message)
		}
	}
	// Output:
	// invalid_input - id is required
	// not_found - order A-17: no such file or directory
}

func ExampleRetry() {
	attempts := 0
	status, err := toolerr.Retry(context.Background(), 3, time.Millisecond, func() (string, error) {
		if attempts++; attempts == 1 {
			return "", os.ErrDeadlineExceeded
		}
		return "shipped", nil
	})
	fmt.Println(status, err, attempts)
	// Output: shipped <nil> 2
}
