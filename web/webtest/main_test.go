package webtest

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"testing"

	"recess/games/race/runner"

	"github.com/chromedp/chromedp"
)

// chromium is the context of the running browser, or nil if none is installed.
//
//nolint:gochecknoglobals // TestMain has no other way to hand the tests the browser that they share.
var chromium context.Context

func TestMain(m *testing.M) {
	runner.ServeIfChild()
	path, isInstalled := findChromium()
	if !isInstalled {
		m.Run()
		return
	}
	allocator, stopChromium := chromedp.NewExecAllocator(context.Background(), chromiumOptions(path)...)
	defer stopChromium()
	firstTab, closeTab := chromedp.NewContext(allocator)
	defer closeTab()
	if err := chromedp.Do(firstTab); err != nil {
		panic(fmt.Errorf("start %s: %w", path, err))
	}
	chromium = firstTab
	m.Run()
}

func findChromium() (path string, isInstalled bool) {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		// Ubuntu's chromium-browser may be a stub that only says how to install Chromium.
		if err := exec.CommandContext(context.Background(), name, "--version").Run(); err == nil {
			return name, true
		}
	}
	return "", false
}

func chromiumOptions(path string) []chromedp.ExecAllocatorOption {
	// Each of these features starts processes that no test uses, for every window or every page.
	const costlyFeatures = "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI," +
		"WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,BackForwardCache,RenderDocument"
	return append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.WindowSize(laptopWidth, laptopHeight),
		chromedp.Flag("disable-features", costlyFeatures),
		chromedp.Flag("disable-site-isolation-trials", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-proxy-server", true),
	)
}

func requireChromium(t *testing.T) {
	t.Helper()
	if chromium != nil {
		return
	}
	const reason = "this test needs chromium or google-chrome on PATH"
	if os.Getenv("RECESS_REQUIRE_BROWSER") != "" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}
