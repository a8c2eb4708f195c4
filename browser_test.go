package main

import (
	"context"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/internal/testkit/chromium"
)

// browse opens an address in Chromium.
func browse(t *testing.T, address string) context.Context {
	t.Helper()
	ctx := chromium.Start(t, chromedp.WindowSize(960, 780), chromedp.Flag("enable-unsafe-swiftshader", true))
	act(ctx, t, chromedp.Navigate(address))
	return ctx
}

func act(ctx context.Context, t *testing.T, steps ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	if err := chromedp.Do(ctx, steps...); err != nil {
		t.Fatal(err)
	}
}

func evaluate[T any](ctx context.Context, expression string) T {
	return testkit.Must(chromedp.Run(ctx, chromedp.Evaluate[T](expression)))
}
