// Package gradebookcmd is /gradebook, with which TAs see, export and amend the results of homework.
// It is only for those who may see student records, and it works during a pause.
//
// # Formats that must last
//
//	gradebook:page:SECTION:PAGE                  SECTION is a classcmd.SectionCode
//	gradebook:forward:ASSIGNMENT:DUE:STUDENT     DUE is in Unix seconds, and STUDENT is empty for the class
//	gradebook:unexcuse:ASSIGNMENT:STUDENT        STUDENT is student-NUMBER or <@MEMBER>
//	gradebook:delete:ASSIGNMENT
//	gradebook:keep:
package gradebookcmd
