package quiztest

// method is a method's definition. class is nil for a method outside any class.
type method struct {
	statement
	class *class
}

type class struct {
	parent  *class
	methods map[string]*method
	private map[string]bool
}

func (m *machine) defineClass(st statement) {
	c := &class{methods: map[string]*method{}, private: map[string]bool{}}
	for _, parent := range st.names {
		c.parent = m.classes[parent]
	}
	for _, member := range st.body {
		switch member.keyword {
		case "method":
			c.methods[member.name] = &method{statement: member, class: c}
		case "private":
			for _, name := range append(member.names, member.name) {
				c.private[name] = true
			}
		}
	}
	m.classes[st.name] = c
}

// method finds a method in a class, or else in its ancestors.
func (c *class) method(name string) *method {
	for ; c != nil; c = c.parent {
		if found := c.methods[name]; found != nil {
			return found
		}
	}
	panic("there is no method " + name)
}

type object struct {
	class      *class
	attributes map[string]value
}

func (o *object) get(name string, from *scope) value {
	o.checkAccess(name, from)
	if o.attributes[name] == nil {
		panic(name + " has no value")
	}
	return o.attributes[name]
}

func (o *object) set(name string, v value, from *scope) {
	o.checkAccess(name, from)
	o.attributes[name] = v
}

// checkAccess lets only the class that declares a private attribute use it. Not even a subclass may.
func (o *object) checkAccess(name string, from *scope) {
	for c := o.class; c != nil; c = c.parent {
		if c.private[name] && c != from.class {
			panic(name + " is private")
		}
	}
}
