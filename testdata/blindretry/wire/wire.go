// Package wire repeats hand-rolled requests.
package wire

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
)

type request struct {
	Model    string   `json:"model"`
	Messages []string `json:"messages"`
}

func anyStatus(url string, req request) *http.Response {
	body, _ := json.Marshal(req)
	for range 3 { // want "ungated:"
		resp, err := http.Post(url, "application/json", bytes.NewReader(body))
		if err == nil && resp.StatusCode/100 == 2 {
			return resp
		}
	}
	return nil
}

func serverErrors(url string, req request) *http.Response {
	body, _ := json.Marshal(req)
	for range 3 {
		resp, err := http.Post(url, "application/json", bytes.NewReader(body))
		if err == nil && resp.StatusCode < 500 {
			return resp
		}
	}
	return nil
}

func transportOnly(url string, req request) (*http.Response, error) {
	body, _ := json.Marshal(req)
	for range 3 {
		resp, err := http.Post(url, "application/json", bytes.NewReader(body))
		if err != nil {
			continue
		}
		if resp.StatusCode != http.StatusOK {
			return nil, errors.New(resp.Status)
		}
		return resp, nil
	}
	return nil, errors.New("unreachable")
}

func statusLeftToCaller(url string, req request) (resp *http.Response, err error) {
	body, _ := json.Marshal(req)
	for range 3 {
		if resp, err = http.Post(url, "application/json", bytes.NewReader(body)); err == nil {
			break
		}
	}
	return resp, err
}

type Dialect interface {
	Body(prompt string) ([]byte, error)
}

type plain struct{}

var Plain Dialect = plain{}

func (plain) Body(prompt string) ([]byte, error) {
	return json.Marshal(request{Model: "small", Messages: []string{prompt}})
}

func builtElsewhere(url, prompt string, dialect Dialect) *http.Response {
	for range 3 { // want "ungated: http.Post .*400 or 401"
		body, err := dialect.Body(prompt)
		if err != nil {
			continue
		}
		if resp, err := http.Post(url, "application/json", bytes.NewReader(body)); err == nil && resp.StatusCode == http.StatusOK {
			return resp
		}
	}
	return nil
}

func knownByAddress(base string, body []byte) *http.Response {
	for range 3 { // want "ungated: http.Post .*400 or 401"
		if resp, err := http.Post(base+"/chat/completions", "application/json", bytes.NewReader(body)); err == nil && resp.StatusCode == http.StatusOK {
			return resp
		}
	}
	for range 3 {
		if resp, err := http.Post(base+"/invoices", "application/json", bytes.NewReader(body)); err == nil && resp.StatusCode == http.StatusOK {
			return resp
		}
	}
	return nil
}

func withBadRequest(url string, req request) *http.Response {
	body, _ := json.Marshal(req)
	for range 3 { // want "permanent: .*http.StatusBadRequest"
		resp, err := http.Post(url, "application/json", bytes.NewReader(body))
		if err != nil {
			continue
		}
		switch resp.StatusCode {
		case http.StatusTooManyRequests, http.StatusBadRequest:
			continue
		}
		return resp
	}
	return nil
}

func send(url, key string, req request) ([]byte, error) {
	body, _ := json.Marshal(req)
	post, err := http.NewRequest(http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	post.Header.Set("Authorization", key)
	resp, err := http.DefaultClient.Do(post)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	answer, err := io.ReadAll(resp.Body)
	if err != nil {
		return nil, err
	}
	if resp.StatusCode >= 400 {
		return nil, fmt.Errorf("status %d: %s", resp.StatusCode, answer)
	}
	return answer, nil
}

func wrapped(url, key string, req request) (answer []byte, err error) {
	for range 3 { // want "ungated:"
		if answer, err = send(url, key, req); err == nil {
			break
		}
	}
	return answer, err
}

type chat struct {
	lines  []string
	status chan string
}

func (c *chat) question() request { return request{Model: "small", Messages: c.lines} }

func (c *chat) announce(text string) { c.status <- text }

func (c *chat) announced(url, key string) {
	for range 3 { // want "ungated:"
		if _, err := send(url, key, c.question()); err == nil {
			break
		}
		c.announce("trying again")
	}
}

type Keys interface{ Next() (string, bool) }

func otherKeys(url string, keys Keys, req request) *http.Response {
	body, _ := json.Marshal(req)
	for {
		key, ok := keys.Next()
		if !ok {
			return nil
		}
		post, _ := http.NewRequest(http.MethodPost, url, bytes.NewReader(body))
		post.Header.Set("Authorization", key)
		if resp, err := http.DefaultClient.Do(post); err == nil && resp.StatusCode != http.StatusUnauthorized {
			return resp
		}
	}
}
