# An example. Willowmere Counselling, its people and every price, figure and quotation in this folder
# are fictional.

# What the agent works towards. This is the only key that a campaign must have.
goal: Encourage the person to book a first counselling appointment.

# The model reads this on every turn, so keep it short. Facts belong in docs/.
background: >-
  Willowmere Counselling offers talking therapy for adults.
  The person asked about counselling on its website but has not booked.
  You help with booking and give no diagnosis or medical advice.

persuader: Alex
persuadee: the person
organisation: Willowmere Counselling

# Experience of which strategies work is kept for each domain.
domains: [Psychology, Health]

# The concrete thing to ask for.
next_step: book a first appointment

# The person sees these word for word.
how_to_accept: You can choose a counsellor and a time at https://willowmere.example/book.
how_to_cancel: To cancel an appointment, use the link in your confirmation email.
how_to_reach_a_person: You can reach our reception team at care@willowmere.example, Monday to Friday.

# The agent may make these offers and no others. `when` tests the facts that you give about
# the person (here `sessions`, how many they have had, and `insured`), never what they say in the chat.
offers:
  - id: intro-call
    text: A free 15-minute call with a counsellor before you book.
    when:
      sessions: 0
    limit: 2    # in how many of one person's conversations it may be made
    cost: 20    # what you give up when it is accepted
  - id: first-session
    text: Your first session for $45 instead of $90.
    when:
      sessions: 0
      insured: false
    cost: 45
