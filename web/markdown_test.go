package web_test

import (
	"testing"

	"recess/web"
)

func TestMarkdownMakesNoTagsButItsOwn(t *testing.T) {
	for text, want := range map[string]string{
		"**5 turns** in `a<b`":     "<strong>5 turns</strong> in <code>a&lt;b</code>",
		"one\ntwo\n\nthree":        "one<br>\ntwo<br><br>three",
		"<p><script>x</script>":    "&lt;p&gt;&lt;script&gt;x&lt;/script&gt;",
		"[a](https://example.com)": "[a](https://example.com)",
		"1. 2 * 3 * 4":             "1. 2 * 3 * 4",
	} {
		if got, err := web.Markdown(text); string(got) != want || err != nil {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}
