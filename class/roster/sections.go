package roster

import (
	"slices"
	"strings"

	"recess/internal/names"
)

// SectionSeparator stands between the sections of a student who is in several, as it does in Canvas's export.
const SectionSeparator = " and "

// IsInSection reports whether a section is the person's, or one of theirs.
func (p Person) IsInSection(section string) bool {
	enclose := func(text string) string { return SectionSeparator + names.Key(text) + SectionSeparator }
	return strings.Contains(enclose(p.Section), enclose(section))
}

// Sections lists the sections in alphabetical order. A student's several sections are listed one by one.
func (l List) Sections() []string {
	var all []string
	for _, student := range l {
		all = append(all, splitSections(student.Section)...)
	}
	slices.Sort(all)
	all = slices.Compact(all)
	slices.SortStableFunc(all, func(a, b string) int { return strings.Compare(names.Key(a), names.Key(b)) })
	return slices.CompactFunc(all, func(a, b string) bool { return names.Key(a) == names.Key(b) })
}

// splitSections splits "Lab 1 and Lab 2", but not "Design and Analysis 1", where "and" is part of one section's name.
func splitSections(text string) []string {
	var sections []string
	var unfinished []string
	for part := range strings.SplitSeq(text, SectionSeparator) {
		unfinished = append(unfinished, part)
		if endsLikeSection(part) {
			sections = append(sections, strings.Join(unfinished, SectionSeparator))
			unfinished = nil
		}
	}
	if rest := strings.Join(unfinished, SectionSeparator); rest != "" {
		sections = append(sections, rest)
	}
	return sections
}

// endsLikeSection reports whether the last word of some text is a code, as in "CS 101-002" or "Lab B".
func endsLikeSection(text string) bool {
	lastWord := text[strings.LastIndex(text, " ")+1:]
	return len(lastWord) == 1 || strings.ContainsAny(lastWord, "0123456789")
}

// SectionsLike returns the sections to suggest for what has been typed so far.
func (l List) SectionsLike(typed string) []string {
	return names.Suggest(l.Sections(), typed, strings.TrimSpace, names.Substring)
}

// FindSection returns the one section that typed text names. It fails with a SectionError.
func (l List) FindSection(typed string) (string, error) {
	all := l.Sections()
	found := names.Find(all, typed, strings.TrimSpace, names.SameName, names.Phrase)
	switch len(found) {
	case 0:
		return "", SectionError{Typed: typed, Sections: all}
	case 1:
		return found[0], nil
	}
	return "", SectionError{Typed: typed, Sections: found, IsAmbiguous: true}
}

// InSection returns the students of the section that typed text names. Empty text stands for the whole class.
// It fails with a SectionError.
func (l List) InSection(typed string) (List, error) {
	if typed == "" {
		return l, nil
	}
	section, err := l.FindSection(typed)
	if err != nil {
		return nil, err
	}
	return l.filter(func(s Student) bool { return s.IsInSection(section) }), nil
}
