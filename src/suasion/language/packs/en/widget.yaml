# What the widget says itself.
title: Chat with us
subtitle: AI assistant
close: Close the chat
log: Messages
customer: You
agent: AI assistant
human: Team member
message: Your message
send: Send
writing: Writing a reply
offer: Offer
accept: Accept
accepted: Accepted
acceptance: "I accept this offer:"
exit: Continue cancelling
privacy: Replies are written by AI. This chat is stored, and our team may read it. Please don't share passwords or card numbers.
policy: Privacy policy
queued: Waiting for a team member. Their reply will appear here.
joined: A team member has joined.
away: Nobody from our team is here right now. Leave your details and we'll get back to you.
contact: Email or phone number
leave: Leave details
left: Thank you. Our team has your details.
retry: Try again
offline: We can't reach the chat right now.
unsent: We can't reach the chat right now. Your message is kept, so you needn't type it again.
slow: That's a lot at once. Please wait a moment.
long: That message is too long. Please shorten it.
expired: This chat has expired. Reload the page to start a new one.
unavailable: The chat isn't available.
