package corpus

import "testing"

func TestNoWalkLeadsOutOfItsTree(t *testing.T) {
	for members, want := range map[string]string{
		`"directories":["../d"]`:                          `".." component`,
		`"repositories":["d/.GIT"]`:                       "inside .git",
		`"tracked":["/etc/passwd"]`:                       "is absolute",
		`"start":".."`:                                    `".." component`,
		`"symlinks":{"l":"/etc"}`:                         "needs a relative target",
		`"symlinks":{"l":""}`:                             "needs a relative target",
		`"symlinks":{"d/l":"../../x"}`:                    "could leave the tree",
		`"symlinks":{"l":"gone/../../x"}`:                 "could leave the tree",
		`"symlinks":{"here":".","l":"here/../x"}`:         "could leave the tree",
		`"symlinks":{"l":".git/config"}`:                  "inside .git",
		`"symlinks":{"l":"."},"directories":["l/d"]`:      "passes through a link",
		`"symlinks":{"l":"."},"tracked":["l/x"]`:          "passes through a link",
		`"symlinks":{"l":"."},"start":"l"`:                "no folder of the tree",
		`"symlinks":{"x":"."}`:                            "is also a file",
		`"symlinks":{"l":"x","\\x6C":"x"}`:                "duplicate key",
		`"symlinks":{"l":"l","d/m":"../d/../gone/./end"}`: "",
		`"symlinks":{"l":"x"},"tracked":["l","gone"]`:     "",
	} {
		c, problems := ParseRecord([]byte(with(aWalk, members)))
		if want == "" {
			wantProblems(t, problems)
		} else if wantProblems(t, problems, "shape error: "+want); !c.Damaged {
			t.Errorf("%s would be asked", members)
		}
	}
}

func TestTheNewKindsKeepToTheirOwnFields(t *testing.T) {
	for record, want := range map[string]string{
		with(aWalk, `"expected":true`):                                                "shape error: not a field of kind walk",
		swap(aWalk, `["x"]`, `["x","x"]`):                                             "shape error: twice",
		swap(aWalk, "git_ls_files", "handwritten"):                                    `shape error: has the source "git_ls_files"`,
		swap(aMatcher, "handwritten", "bash"):                                         "shape error: takes no case of kind matcher",
		with(aBashGlob, `"options":["period"]`):                                       "shape error: not an option of kind bash_glob",
		with(aBashGlob, `"locale":"en_US"`):                                           `shape error: unknown value "en_US"`,
		swap(aBashGlob, `"x"`, `"a/../x"`):                                            `shape error: ".." component`,
		swap(anFnmatch, `"x"`, `"\\x00"`):                                             "shape error: NUL",
		with(aMatcher, `"oracle_rejected":true`):                                      "provenance error: without provenance",
		with(aMatcher, `"oracle_rejected":true,"oracle_expected":false,"adr":"0001"`): "provenance error: two different answers",
	} {
		_, problems := ParseRecord([]byte(record))
		wantProblems(t, problems, want)
	}
}

func TestAUsersSourceIsAdmittedOnlyByItsLoader(t *testing.T) {
	line := []byte(swap(anIgnore, "git_check_ignore", "hg"))
	_, problems := ParseRecord(line)
	wantProblems(t, problems, `shape error: unknown value "hg"`)
	c, problems := Loader{Sources: []Source{"hg"}}.ParseRecord(line)
	if wantProblems(t, problems); c.Authority() != "hg" {
		t.Errorf("it is taken by %s", c.Authority())
	}
}
