# Lists of words. Case and accents do not matter.

# Words that add nothing to a yes, or to asking for one. A yes with any other word in it is recorded only
# if the offer's terms have that word; otherwise the agent asks. Never list a negation or a condition.
assent: [a, absolutely, accept, accepted, add, agree, agreed, ahead, all, alright, am, an, and, any, apply,
  at, awesome, be, brilliant, by, can, certainly, cheers, choose, claim, cool, could, count, course, d,
  deal, decided, definitely, do, done, excellent, fantastic, fine, for, get, gimme, give, glad, gladly, go,
  going, good, great, grab, happy, have, i, id, ill, im, in, is, it, its, just, keep, lets, let, like, ll,
  love, lovely, m, me, mentioned, much, my, nice, now, of, offer, offered, oh, ok, okay, "on", one, option,
  perfect, pick, please, pls, put, re, ready, really, right, s, say, shall, sign, so, sold, sounds, sure,
  take, taking, thank, thanks, that, thats, the, then, thing, this, thx, to, today, totally, up, us, use,
  ve, very, want, we, well, will, with, wonderful, works, would, "y", yea, yeah, yep, "yes", you, your, yup]

# Words that name an offer with a percentage in it.
discount: [discount, "off", percent, per, cent, reduction]

# Whole messages that are a yes only where the agent has just asked for one.
mild: [ok, okay, alright, all right, fine, ok then]

# Other words that name what an offer gives, as against the plan or the time that it is for.
gift: [free, half, pause, refund, credit]
