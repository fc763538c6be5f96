# A message that is exactly one of these, in any case and with any punctuation, is read so whatever
# the classifier says.
stop: [stop, quit, stop it, opt out, leave me alone]
cancel: [cancel, unsubscribe, cancel my subscription, close my account]
human: [human, agent, operator, representative, real person]
agree: ["yes", "y", yes please, yeah, yep, sure]
disagree: ["no", "n", nope]
refuse: [no thanks, no thank you, not interested]
okay: [ok, okay, thanks, thank you, ok thanks]
