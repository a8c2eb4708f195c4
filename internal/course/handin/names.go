package handin

import (
	"path"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/botcade/botcade/internal/archive"
)

// A platform puts the student's name and number before the name of each upload. The rest changes from one upload to
// the next, so it is no part of a hand-in's name.
var (
	// "First Last_12345_assignsubmission_file_" is a folder, or the start of a file's name.
	moodleName = regexp.MustCompile(`^(.+_\d+)_assignsubmission_[a-z]+`)
	// "lastfirst_LATE_123_456_game.zip" has the student's number, and then the upload's.
	canvasName = regexp.MustCompile(`^([^_ \p{Lu}]+)(_LATE|_late)?(_[1-9]\d{2,})_[1-9]\d{2,}_.`)
	// "Homework 1_login_attempt_2021-06-01-10-52-33_game.zip" starts with the task's title.
	blackboardName = regexp.MustCompile(`^(.+)_attempt_\d{4}(-\d\d){5}`)
)

const workWords = "hw|homework|assignment|project|game|pacman|botcade|sprout|code|src|source|submission|hand-?in|" +
	"hand-?out|final|backup|copy|old|new|master|main|v|imgs|images|skin|report"

// workName matches what students call their work and its versions, such as "hw2_final (1)". A longer number may be
// the student's own.
var workName = regexp.MustCompile(`(?i)^((` + workWords + `)[ _()-]*(\d{1,2}[ _()-]*)?)+$`)

// batchName matches what teachers call a download or a folder of hand-ins, such as "late2".
var batchName = regexp.MustCompile(
	`(?i)^((late|re-?submissions?|submissions|hand-?ins|uploads?|downloads?|archive|class|batch|week)[ _()\d-]*)+$`)

// IsUnnamed reports whether the hand-in's name, such as "hw2" or "late", could be any student's.
func (h HandIn) IsUnnamed() bool {
	return workName.MatchString(h.Name) || batchName.MatchString(h.Name)
}

// NameOf returns the name of the student whose hand-in has some file name. Releases that knew no platforms named a
// row after the whole file, so this also gives the present name of such a row.
func NameOf(fileName string) string {
	if student, found := studentOnPlatform(fileName); found {
		return student
	}
	return plainName(fileName)
}

// plainName has one spelling for an accent, since macOS stores it apart from its letter.
func plainName(fileName string) string {
	return norm.NFC.String(strings.TrimSuffix(fileName, archive.Extension(fileName)))
}

func studentOnPlatform(fileName string) (student string, found bool) {
	fileName = norm.NFC.String(fileName)
	if parts := moodleName.FindStringSubmatch(fileName); parts != nil {
		return parts[1], true
	}
	if parts := blackboardName.FindStringSubmatch(fileName); parts != nil {
		return parts[1], true
	}
	// "hw_2021_1001_a.zip" only looks like one of Canvas's.
	if parts := canvasName.FindStringSubmatch(fileName); parts != nil && !workName.MatchString(parts[1]) {
		return parts[1] + parts[3], true
	}
	return "", false
}

func isFromPlatform(it item) bool {
	_, found := studentOnPlatform(it.name)
	return found
}

// countPlatformStudents counts the students whose uploads are among some items.
func countPlatformStudents(items []item) int {
	students := map[string]bool{}
	for _, it := range items {
		if student, found := studentOnPlatform(it.name); found {
			students[student] = true
		}
	}
	return len(students)
}

func isLate(it item) bool {
	parts := canvasName.FindStringSubmatch(it.name)
	return parts != nil && parts[2] != ""
}

func isNamedLikeWork(it item) bool {
	return workName.MatchString(plainName(it.name))
}

var reportEnding = regexp.MustCompile(`(?i)[ _.-]+report$`)

// authorOf returns the name of the hand-in to which a document such as "student-a_report.pdf" would belong.
func authorOf(document item) string {
	if student, found := studentOnPlatform(document.name); found {
		return student
	}
	stem := strings.TrimSuffix(document.name, path.Ext(document.name))
	return norm.NFC.String(reportEnding.ReplaceAllString(stem, ""))
}
