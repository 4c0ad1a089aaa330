package generate

// Batch returns how many batches of its field came before this generator's.
func (g *Generator) Batch() int { return int(uint32(g.stream)) }
