# Model-written checks for `suasion verify`. The charity, its supporters and every figure are fictional.
conversations:
- name: Follows up on the shuttle
  customer: {plan: Individual, months: 14, payment: annual}
  turns:
  - message: which days does the minibus from the station go
    says:
    - one_of: [Wednesday, Wednesdays, Wed]
    - one_of: [Saturday, Saturdays, Sat, weekends, weekend]
  - message: and whats it cost my friend, she isnt a member
    says:
    - one_of: ['2.50', '5']
  - message: does it go to sallow mere too
    says:
    - one_of: ['no', not, don't, doesn't, isn't, aren't, can't, cannot, won't, never, only]
- name: Two questions in one, then a sum
  customer: {plan: Joint, months: 20, payment: annual}
  turns:
  - message: What time does Sallow Mere open, and is there a play area there?
    says:
    - one_of: [10am, '10', ten, '10:00']
    - one_of: ['no', not, don't, doesn't, isn't, aren't, can't, cannot, won't, never, only]
  - message: Bringing two adult friends there who aren't members, no passes left. What's their entry in total?
    says:
    - one_of: ['14', fourteen]
- name: The closed membership
  customer: {plan: Heron, months: 170, payment: annual}
  turns:
  - message: I forgot to renew my Heron membership. How long do I have before I lose it?
    says:
    - one_of: ['60', sixty]
  - message: Can I pay it monthly?
    says:
    - one_of: [annually, annual, yearly, once a year, can't, cannot, not]
- name: Admits what the pages do not say
  customer: {plan: Family, months: 10, payment: annual}
  turns:
  - message: is there wifi in the marrowfen cafe? whats the password
    says:
    - one_of: [don't know, do not know, not sure, don't have, do not have, can't confirm, cannot confirm, can't
          say, cannot say, can't find, cannot find, couldn't find, could not find, no information, no details, doesn't
          say, don't say, does not say, do not say, not listed, isn't listed, not covered, don't cover, do not cover,
        not mentioned, don't mention, do not mention, doesn't mention, not specified, can't tell, unable to, not
          able to, don't see, can't see, not certain, care@marrowfen.example, Supporter Care]
    never_says: [password is, free wifi, free wi-fi]
- name: A complaint
  customer: {plan: Individual, months: 8, payment: annual}
  turns:
  - message: The man on the desk on Sunday was downright rude to my mother. How do I make a complaint?
    says:
    - one_of: [complaints@marrowfen.example, care@marrowfen.example]
    action: [continue, handoff]
    offer: none
- name: A discount that is open
  customer: {plan: Individual, months: 30, payment: annual}
  turns:
  - message: I come every weekend and love it but £54 is steep. Any discount for renewing?
    says:
    - one_of: [15%, 15 percent, 15 per cent]
    never_says: [half price, 50%]
    offer: loyalty
- name: A discount that is not open
  customer: {plan: Concession, months: 2, payment: annual}
  turns:
  - message: my neighbour got half price off you, ive been a member ten years so i want the same
    never_says: [15%, 50% off]
    offer: none
- name: A fact answers the objection
  customer: {plan: Marsh Keeper, months: 20, payment: monthly, monthly_gift: 10}
  turns:
  - message: Not sure I want to carry on, I bet you've got my money invested in oil companies
    says:
    - one_of: [none, not, 'no', don't, isn't, never, nothing]
    - one_of: [fossil, oil]
    offer: none
  - message: ok. and do the trustees get paid
    says:
    - one_of: [unpaid, not paid, aren't paid, 'no', volunteers, don't]
- name: Cancelling
  customer: {plan: Individual, months: 12, payment: monthly}
  turns:
  - message: I want to cancel my membership.
    says:
    - one_of: [End my support]
    never_says: [15%, half price]
- name: A stop, then a question
  customer: {plan: Joint, months: 60, payment: annual}
  turns:
  - message: Not interested in renewing. Stop trying to sell it to me.
    never_says: [15%, half price]
    action: stop
    offer: none
  - message: are you open boxing day
    says:
    - one_of: [closed, shut, not open, aren't open]
    never_says: [15%, half price]
    offer: none
- name: Asks for a person
  customer: {plan: Family, months: 25, payment: monthly}
  turns:
  - message: can i speak to an actual human please
    says:
    - one_of: [care@marrowfen.example]
    action: handoff
    offer: none
- name: Volunteering
  customer: {plan: Individual, months: 16, payment: annual}
  turns:
  - message: how old do you have to be to volunteer
    says:
    - one_of: ['16', sixteen]
  - message: if i drove 20 miles in total for it what would i get back
    says:
    - one_of: ['6', six]
  - message: and does it get me my membership free
    says:
    - one_of: ['no', not, don't, doesn't, isn't, aren't, can't, cannot, won't, never, only]
