package ladder

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"strings"

	"github.com/botcade/botcade/internal/archive"
	"github.com/botcade/botcade/internal/build"
	"github.com/botcade/botcade/internal/files"
)

// maxAnswerBytes is far more than any verdict has.
const maxAnswerBytes = 1 << 20

// Submission is an entry on its way to a server's ladder.
type Submission struct {
	// Address, Token, Key and TLS are as in Client.
	Address, Token, Key string
	TLS                 *tls.Config

	Game, Name string
	// Path is the entry's file, folder or ZIP file.
	Path string
}

// Send uploads the entry, and waits until the server has tried it. It returns the server's words, and a link that
// signs a browser in. If the entry is not accepted, the error says why.
func (s Submission) Send(ctx context.Context) (verdict, link string, err error) {
	if err := checkUploadName(s.Name); err != nil {
		return "", "", fmt.Errorf("%w; choose a name with NAME=PATH", err)
	}
	client := Client{Address: s.Address, Token: s.Token, TLS: s.TLS}
	server, token, err := client.parseAddress()
	if err != nil {
		return "", "", err
	}
	server.Scheme = strings.Replace(server.Scheme, "ws", "http", 1)
	server.Fragment = ""
	// Students copy the address from the form's page as often as from the ladder's.
	server.Path = strings.TrimSuffix(server.Path, "/upload")

	request, err := s.newRequest(ctx, server.JoinPath("upload"))
	if err != nil {
		return "", "", err
	}
	request.Header.Set("Authorization", "Bearer "+token)
	verdict, err = s.post(request)
	if err != nil {
		return "", "", err
	}
	signIn := server.JoinPath("signin")
	signIn.RawQuery = url.Values{"token": {token}, "name": {s.Name}, "key": {s.Key}}.Encode()
	return verdict, signIn.String(), nil
}

func (s Submission) newRequest(ctx context.Context, address *url.URL) (*http.Request, error) {
	tree, err := readEntry(s.Path)
	if err != nil {
		return nil, err
	}
	sent, err := packEntry(tree)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.Path, err)
	}

	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	err = errors.Join(form.WriteField("game", s.Game), form.WriteField("name", s.Name), form.WriteField("key", s.Key))
	if err != nil {
		return nil, err
	}
	file, err := form.CreateFormFile("entry", sent.name)
	if err != nil {
		return nil, err
	}
	_, err = file.Write(sent.data)
	if err := errors.Join(err, form.Close()); err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address.String(), &body)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", form.FormDataContentType())
	// With this, a server can refuse an upload that is too large before any of it is sent.
	request.Header.Set("Expect", "100-continue")
	return request, nil
}

// readEntry returns the files that a tournament would take from a path.
func readEntry(path string) (files.Tree, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no file or folder %s", path)
	}
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		return build.ReadWithOwnHeaders(path)
	}
	folder, closer, err := archive.Open(path)
	if err != nil {
		return nil, err
	}
	defer closer.Close()
	tree, err := build.ReadWithoutLitter(folder)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return tree, nil
}

func (s Submission) post(request *http.Request) (string, error) {
	transport := &http.Transport{TLSClientConfig: s.TLS, ExpectContinueTimeout: networkTimeout}
	defer transport.CloseIdleConnections()
	response, err := (&http.Client{Transport: transport}).Do(request)
	if err != nil {
		return "", fmt.Errorf("%s gave no verdict (%w); check the address, and submit again",
			request.URL.Host, errors.Unwrap(err))
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(io.LimitReader(response.Body, maxAnswerBytes))
	if err != nil {
		return "", fmt.Errorf("the verdict of %s broke off (%w); submit again", request.URL.Host, err)
	}
	text := strings.TrimSpace(string(answer))
	if !strings.HasPrefix(response.Header.Get("Content-Type"), "text/plain") {
		return "", fmt.Errorf("%s does not answer as a ladder does (%s); check the address",
			request.URL.Host, response.Status)
	}
	if response.StatusCode != http.StatusOK {
		return "", errors.New(text)
	}
	return text, nil
}
