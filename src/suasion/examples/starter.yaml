# Only `goal` is required. Put the facts that the agent may state (prices, policies, FAQ) in docs/.
goal: Persuade the customer to renew their subscription.

# The model reads this on every turn, so keep it to a few sentences.
background: The customer's subscription is due for renewal.

# Experience of which strategies work is kept for each domain.
domains: [Business]

# persuader: Robin
# organisation: Your company
# next_step: renew the subscription

# The person sees these word for word.
# how_to_accept: You can confirm at https://your-site.example/renew.
# how_to_cancel: To cancel, open Settings, then Billing.
# how_to_reach_a_person: You can reach our team at help@your-site.example.

# The agent may make these offers and no others.
# offers:
#   - id: loyalty
#     text: 20% off the next 12 months.
#     when:
#       plan: Pro
#       months: {min: 12}

# The agent closes politely after this many turns of its own.
# max_turns: 6
