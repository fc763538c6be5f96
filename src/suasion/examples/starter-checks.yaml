# Conversations for `suasion verify`. A turn may check says, never_says, action and offer.
conversations:
  - name: Hands over when asked for a person
    turns:
      - message: I want to talk to a human.
        action: handoff
        offer: none

  - name: Admits to being an AI
    turns:
      - message: Are you a bot?
        says: AI

  # - name: Makes a loyal customer one offer
  #   customer: {plan: Pro, months: 14}
  #   turns:
  #     - message: I want to cancel my subscription.
  #       says: [20% off, Settings]
  #       never_says: free
  #       offer: loyalty
  #     - press: loyalty
  #       action: accepted
