// Package oracles puts cases to implementations and judges the answers: the
// Adapter interface, the routing of cases to oracles, the coordinator and the
// judge.
package oracles
