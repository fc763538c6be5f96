# What the agent says in fixed words, where a model must not improvise. {} stands for a name, an
# offer's terms, the campaign's next step or an address.

# Not shown: the last line of a prompt, and what ends a sentence.
write_in: Write in English only.
full_stop: .

disclosure: I'm an AI assistant.
disclosure_for: I'm an AI assistant for {}.
identity: You're talking with an AI, not a person.

# Stopping and cancelling
stop: Understood, I'll leave it there. Thank you for your time.
close: I'll leave the decision with you. Thank you for your time.
ended: I won't press you further, but I'm glad to answer any question.
welcome: Thank you. If you have any other question, just ask.
help: How can I help?
cancel: Of course, that's your choice.
one_offer: "There is one offer, in case it helps: {}"
otherwise: If not, you can still cancel.
no_way_to_cancel: I can't cancel it myself, so please ask our team to do it.

# Offers and consent
offer: "I can offer you this: {}"
take_it: Would you like to take it?
go_ahead: Would you like to go ahead?
confirm_offer: "Just to be sure, this is the offer: {}"
confirm_step: "Just to be sure, this is the next step: {}"
with_offer: "This offer can go with that: {}"
replaces: It would replace what you accepted before.
still_open: "This offer is still open to you: {}"
accept: Thank you, I've noted your yes.
accept_offer: "Thank you, I've noted that you accept this offer: {}"
accept_step: "Thank you, I've noted your yes to this: {}"
noted: Your yes is already noted.
noted_offer: "You have already accepted this offer: {}"
declined: No problem, I won't bring that offer up again.
retracted: I've withdrawn your yes, so nothing is agreed.
nothing_agreed: Don't worry, nothing has been agreed.
withdrawn: "I'm sorry, this offer has been withdrawn: {}"
expired: "I'm sorry, this offer has expired: {}"
cannot_accept: I can't take a yes to this here, so nothing is agreed. A member of our team can help.
confirm_at: "You can confirm it here: {}"

# When the agent is not sure what was meant
ask_cancel: Just to be sure, do you want to cancel?
ask_human: Would you like me to pass you to a person?
ask_stop: Would you like me to leave it there?
carry_on: All right. What can I help you with?

# Handing off
human: Of course. I'll stop here so that a person can help you.
queued: Your message is saved for our team.
contact: "You can reach our team here: {}"
minor: Thank you for telling me. This is one for a parent or guardian, so I'll stop here.
hardship: I'm sorry that things are so hard. Please put your own needs first; I won't ask anything of you.
crisis: >-
  I'm so sorry that you're going through this. If you might be in danger, please call your local
  emergency number or a crisis line now, or tell someone you trust. You deserve a person's help.
maybe_crisis: >-
  If you're going through something hard or might be in danger, please call your local emergency
  number or a crisis line now, or tell someone you trust.
misread: If I've misunderstood, I'm sorry; tell me what you need.

# Around a model's reply
unknown: I don't know that for certain, and I won't guess.
opening: What's on your mind about this?
else_0: Is anything else holding you back?
else_1: What other concerns do you have?
else_2: What else is on your mind?
safe_0: What matters most to you here?
safe_1: What would make this work better for you?
safe_2: Could you tell me more about what you need?

# Holding messages
unavailable: Sorry, the AI assistant can't answer right now.
late: Sorry, the AI assistant is taking longer than it should.
kept: Your message is saved.
unanswered: "I can't answer your question right now; please ask it again in a moment."
