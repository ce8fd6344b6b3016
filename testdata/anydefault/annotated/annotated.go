// Package annotated has each place where //toolvet:any can stand.
package annotated

type Request struct{ ToolChoice string }

func sameLine() Request {
	return Request{ToolChoice: "any"} //toolvet:any a router always picks a route
}

func lineAbove() Request {
	return Request{
		// toolvet:any a router always picks a route
		ToolChoice: "any",
	}
}

func statement() Request {
	//toolvet:any a router always picks a route
	request := Request{
		ToolChoice: "any",
	}
	return request
}

// declaration routes a ticket.
//
//toolvet:any a router always picks a route
func declaration() Request {
	return Request{ToolChoice: "any"}
}

func atTheField() Request {
	mode := "any"

	//toolvet:any a router always picks a route
	return Request{ToolChoice: mode}
}

//toolvet:any a router always picks a route
const routing = "any"

func atTheConstant() Request { return Request{ToolChoice: routing} } // want "forced:"

func prose() Request {
	// A router always picks a route.
	return Request{ToolChoice: "any"} // want "forced:"
}

func noReason() Request {
	//toolvet:any
	return Request{ToolChoice: "any"} // want "forced:"
}

func onlyTheFirst() (first, second Request) {
	first.ToolChoice = "any"  //toolvet:any a router always picks a route
	second.ToolChoice = "any" // want "forced:"
	return first, second
}
