package finding

// A Repair holds what a rule learnt from value flow that its rewrite cannot see in the syntax.
type Repair interface{ repair() }
