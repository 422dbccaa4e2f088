// Package webtest holds every test that needs Chromium: those of the playground's page, and those of the website.
// It has no other code, so only this test binary links the browser's driver.
//
// The tests share one Chromium, which can reach only 127.0.0.1. Each test has its own Recess, cookies and storage.
// No test waits for a page's timers: testdata/kit.js fires them while a test is waiting for something.
//
// The tests skip if Chromium is not installed, unless RECESS_REQUIRE_BROWSER is set.
package webtest
