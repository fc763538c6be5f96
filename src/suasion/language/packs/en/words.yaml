# Lists of words. Case and accents do not matter.

# Words that add nothing to a yes, or to asking for one. A yes with any other word in it is recorded only
# if the offer's terms have that word; otherwise the agent asks. Never list a negation or a condition.
assent: [set, interested,
  a, absolutely, accept, accepted, add, agree, agreed, ahead, all, alright, am, an, and, any, apply,
  at, awesome, be, brilliant, by, can, certainly, cheers, choose, claim, cool, could, count, course, d,
  deal, decided, definitely, do, done, excellent, fantastic, fine, for, get, gimme, give, glad, gladly, go,
  going, good, great, grab, happy, i, id, ill, im, in, is, it, its, just, keep, lets, let, like, ll,
  love, lovely, m, me, mentioned, much, my, nice, now, of, offer, offered, oh, ok, okay, "on", one, option,
  perfect, pick, please, pls, put, re, ready, really, right, s, shall, sign, so, sold, sounds, sure,
  take, taking, thank, thanks, that, thats, the, then, thing, this, thx, to, today, totally, up, us, use,
  ve, very, want, we, well, will, with, wonderful, works, would, "y", yea, yeah, yep, "yes", you, your, yup]

# Words that name an offer with a percentage in it.
discount: [discount, "off", percent, per, cent, reduction]

# Whole messages that are a yes only where the agent has just asked for one.
mild: [ok, okay, k, alright, all right, fine, ok then]

# Other words that name what an offer gives, as against the plan or the time that it is for.
gift: [free, half, pause, refund, credit]

# Words that pick the earlier of two offers.
first: [first, former]
second: [second, latter]

# Labels that a model puts before the agent's own line, as in "Agent: Hello". The label is dropped.
agent: [agent, assistant, persuader, ai, you, me, reply, response, message, answer]

# Labels of the other side's lines. A draft is cut where one starts. Korean and Russian have no pack.
customer: [customer, user, client, persuadee, human, person, them, donor, patient, subscriber, member, 고객,
  клиент]

# What follows a label in "Reply to Ann:".
to: [to]

# Labels of a model's notes to itself, as in "Strategy: scarcity". The note is dropped.
notes: [strategy, strategy used, strategy applied, strategies, strategies used, strategies applied,
  meta-strategy, meta-strategy used, meta-strategy applied, meta-strategies, meta-strategies used,
  meta-strategies applied, chosen strategy, chosen strategy used, chosen strategy applied, chosen strategies,
  chosen strategies used, chosen strategies applied, selected strategy, selected strategy used,
  selected strategy applied, selected strategies, selected strategies used, selected strategies applied,
  tactic, belief, desire, intention, emotion, concern, mind, reasoning, thought, thoughts, rationale,
  explanation, translation]

# Labels that start such a note only if a word of `about_reply`, or a part of one, follows.
remark: [note]
about_reply: [strateg, persua, response, reply, message]

# Verbs of narration, as in 'Tom explains, "..."'. Only the quoted words are kept.
narration: [says, said, explains, explained, replies, replied, responds, responded, asks, asked, suggests,
  adds, continues]

# What a narrator calls the agent.
narrated: [he, she, the agent]

# First words that show a sentence to be no narration, as in 'You said, "too dear"'.
not_narrated: [I, you, our, one, a]

# The two parts of a preamble such as 'Sure! Here is a reply: "..."'.
obliging: [sure]
presenting: ["here's", here is]

# What follows the name of someone whom a document quotes. The customer is never called by that name.
quoting: [says, said, writes, wrote, told us]

# What follows a surname of one character.
honorifics: []

# Words before a name that call the listener by it, unless a word of `here` follows: "Hi, Tom here".
greetings: [hi, hello, hey, dear, thanks, thank you]
here: [here]

# Words after a name and a comma that show it to call the listener, as in "Priya, you could".
addressing: [you, your, I, we, let, would, do, can, what, how]

# A document's sentence that starts with one of these and a comma or a stop is never quoted alone.
yes_or_no: ["yes", "no"]

# Nor is a first sentence that starts in the customer's voice, as against the organisation's.
first_person: [I, my]
first_person_plural: [we]

# Questions about the price that name nothing. One that means the same finds the price list.
price_questions: [how much, how much is it, "How much is it?", "How much is that?", "How much does it cost?",
  "What will this cost me?", "what's the price", "What are your prices?", "What are the fees?",
  "What is your rate?"]
