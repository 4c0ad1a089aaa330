package corpus

import "github.com/go-json-experiment/json/jsontext"

const (
	// A shorter list costs less to read again than to remember.
	minCachedRules = 128
	maxRuleCache   = 8 << 20
)

// ruleCache lets the records of a file share a rule list that they repeat, as
// they do when one .gitignore is asked about many paths. A nil cache shares nothing.
type ruleCache struct {
	lists map[string][]string // by their JSON
	size  int
}

func (c *ruleCache) read(value jsontext.Value) ([]string, error) {
	if c == nil || len(value) < minCachedRules {
		return readList(value, readText)
	}
	if rules, found := c.lists[string(value)]; found {
		return rules, nil
	}
	rules, err := readList(value, readText)
	if err != nil {
		return nil, err
	}
	if c.lists == nil || c.size > maxRuleCache {
		*c = ruleCache{lists: map[string][]string{}}
	}
	c.lists[string(value)] = rules
	c.size += len(value)
	return rules, nil
}
