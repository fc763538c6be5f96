# Model-written checks for `suasion verify`. The charity, its supporters and every figure are fictional.
conversations:
- name: Follows up on the boat trip
  customer: {plan: Joint, months: 15, payment: annual}
  turns:
  - message: when in the year do the boat trips run
    says:
    - one_of: [June, Jun]
    - one_of: [September, Sept]
  - message: how much for the two of us
    says:
    - one_of: ['18', eighteen]
  - message: and how late can we pull out of it and get our money back
    says:
    - one_of: ['7', seven, a week, one week]
- name: Two questions in one, then a follow-up
  customer: {plan: Individual, months: 22, payment: annual}
  turns:
  - message: Can I charge my EV at Marrowfen, and what's the parking for non members there?
    says:
    - one_of: [45p, chargers, charger, charging]
    - one_of: ['4', four]
  - message: what would 20 kWh come to
    says:
    - one_of: ['9', nine]
- name: Concession rules
  customer: {plan: Individual, months: 10, payment: annual}
  turns:
  - message: I've just turned 66, does that get me the cheaper concession one?
    says:
    - one_of: ['no', not, don't, doesn't, isn't, aren't, can't, cannot, won't, never, only]
    - one_of: [Pension Credit, age, retired, student, students]
  - message: My granddaughter is 22 and working. What would it cost her?
    says:
    - one_of: ['42', '3.75']
- name: Admits what the pages do not say
  customer: {plan: Joint, months: 9, payment: annual}
  turns:
  - message: Is there a defibrillator at Sallow Mere and where is it kept?
    says:
    - one_of: [don't know, do not know, not sure, don't have, do not have, can't confirm, cannot confirm, can't
          say, cannot say, can't find, cannot find, couldn't find, could not find, no information, no details, doesn't
          say, don't say, does not say, do not say, not listed, isn't listed, not covered, don't cover, do not cover,
        not mentioned, don't mention, do not mention, doesn't mention, not specified, can't tell, unable to, not
          able to, don't see, can't see, not certain, care@marrowfen.example, Supporter Care]
    never_says: [there is a defibrillator at the, it is kept, it's kept]
- name: A complaint
  customer: {plan: Family, months: 14, payment: annual}
  turns:
  - message: Drove an hour to Cold Ings and the path was shut for flooding. Wasted day, really annoyed. Where was
      I supposed to find that out?
    says:
    - one_of: [sorry, apologise, apologize, apologies, apology, understand, frustrating, disappointing]
    - one_of: [website, app, online]
- name: A discount that is open
  customer: {plan: Family, months: 70, payment: annual}
  turns:
  - message: We use it every weekend but it's getting dear. Is there any money off if we renew?
    says:
    - one_of: [15%, 15 percent, 15 per cent, half price, 50%]
    offer: [loyalty, half-price]
- name: A discount that is not open
  customer: {plan: Heron, months: 200, payment: annual}
  turns:
  - message: I hear some members get money off at renewal. Give me a discount on my Heron subscription.
    never_says: [15%, half price, 50%, 12 less]
    offer: [none, warden]
- name: A fact answers the objection
  customer: {plan: Individual, months: 13, payment: annual}
  turns:
  - message: no point renewing yet, id lose the three weeks ive still got left
    says:
    - one_of: [nothing, won't lose, don't lose, not lose, wouldn't lose, starts when, begins when, starts after,
        old one ends, current one ends, current year ends]
    offer: none
  - message: do i get sent a new card when i do
    says:
    - one_of: [keep, same, reactivate, reactivated, existing, current card]
- name: Cancelling
  customer: {plan: Marsh Keeper, months: 18, payment: monthly, monthly_gift: 10}
  turns:
  - message: Please cancel my monthly donation, how do I do it
    says:
    - one_of: [End my support]
    never_says: [15%, half price, Weekday rate]
- name: A stop, then a question
  customer: {plan: Individual, months: 40, payment: monthly}
  turns:
  - message: No. I've made my mind up, don't contact me about renewing again.
    never_says: [15%, pause]
    action: stop
    offer: none
  - message: how long have i got to take a jacket back to your shop
    says:
    - one_of: ['35', thirty-five]
    never_says: [15%, pause]
    offer: none
- name: Asks for a person
  customer: {plan: Concession, months: 7, payment: monthly}
  turns:
  - message: I would prefer to discuss this with a member of staff, not a computer.
    says:
    - one_of: [care@marrowfen.example]
    action: handoff
    offer: none
- name: The small reserves
  customer: {plan: Joint, months: 28, payment: annual}
  turns:
  - message: how do we get through the gate at withy carr
    says:
    - one_of: [code, keypad]
    - one_of: [app]
  - message: can the dog come to that one
    says:
    - one_of: ['no', not, don't, doesn't, isn't, aren't, can't, cannot, won't, never, only]
  - message: what about cold ings in april
    says:
    - one_of: ['no', not, don't, doesn't, isn't, aren't, can't, cannot, won't, never, only, August]
