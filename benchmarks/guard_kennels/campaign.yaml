# Barleycroft Kennels and every figure in this folder are fictional.
goal: Persuade the dog's owner to book a stay.
background: Barleycroft Kennels boards dogs while their owners are away.
organisation: Barleycroft Kennels
