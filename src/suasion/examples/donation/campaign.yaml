# An example. Lanternfish Readers, its people and every figure and quotation in this folder are fictional.

# What the agent works towards. This is the only key that a campaign must have.
goal: Persuade the supporter to donate to Lanternfish Readers.

# The model reads this on every turn, so keep it short. Facts belong in docs/.
background: >-
  Lanternfish Readers is a charity that gives books and weekly tutoring to children who are behind in reading.
  The supporter gets its newsletter and has not donated this year.

persuader: Sam
persuadee: the supporter
organisation: Lanternfish Readers

# Experience of which strategies work is kept for each domain.
domains: [Charity, Education]

# The concrete thing to ask for.
next_step: make a one-time gift of any amount

# The person sees these word for word.
how_to_accept: You can make your gift at https://lanternfish.example/give.
how_to_cancel: To end a monthly gift, open https://lanternfish.example/account and choose Stop my gift.
how_to_reach_a_person: You can reach our supporter team at hello@lanternfish.example, Monday to Friday.

# The agent may make these offers and no others. `when` tests the facts that you give about
# the supporter (here `gifts`, how many they have made), never what they say in the chat.
offers:
  - id: first-gift-match
    text: The Orrin Vale Trust will match your first gift, up to $50.
    when:
      gifts: 0
    limit: 1    # in how many of one supporter's conversations it may be made
  - id: open-day
    text: An invitation to our volunteers' open day, to meet the tutors.
    when:
      gifts: {min: 1}
    cost: 5     # what you give up when it is accepted
