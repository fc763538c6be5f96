# Model-written checks for Shiftwren, a fictional business.
conversations:
- name: Follow-ups about timesheets
  customer: {plan: Classic, months: 59, staff: 22, locations: 1}
  turns:
  - message: can a timesheet be reopened once its approved
    says:
    - one_of: [owner]
  - message: how long have i got to do it
    says:
    - one_of: ['40', forty]
  - message: and can my staff edit theirs
    says:
    - one_of: ['no', not, doesn't, don't, isn't, aren't, can't, cannot, won't, only]
- name: Two questions in one, then a sum
  customer: {plan: Nest, months: 23, staff: 33, locations: 2}
  turns:
  - message: What's an extra location on Nest, and what's an extra person?
    says:
    - one_of: ['19', nineteen]
    - one_of: ['2', two]
  - message: So with 3 locations and 40 staff, what's my monthly total?
    says:
    - one_of: ['88', eighty-eight]
- name: A question the documents do not answer
  customer: {plan: Nest, months: 11, staff: 15, locations: 1}
  turns:
  - message: is there an apple watch version
    says:
    - one_of: [don't have, do not have, don't know, do not know, not sure, can't confirm, cannot confirm, can't
          find, cannot find, couldn't find, could not find, don't see, do not see, no information, not certain,
        can't say, cannot say, unable to, not able to, doesn't say, don't say, not covered, not listed, doesn't
          mention, don't mention, support@shiftwren.example]
    never_says: [watchOS, we have an Apple Watch app]
  - message: ok what iphone software do they need for the normal app
    says:
    - one_of: ['15']
- name: A complaint
  customer: {plan: Perch, months: 23, staff: 9, locations: 1}
  turns:
  - message: I bought a Fire tablet for the clock and wasted my whole Sunday, the thing won't install. Not happy.
    says:
    - one_of: [sorry, apologize, apologise, apologies, understand, frustrating, frustration]
    - one_of: [not supported, aren't supported, isn't supported, don't support, do not support, doesn't support,
        does not support, unsupported, not compatible, aren't compatible, won't work, don't work, doesn't work]
  - message: so what will it run on
    says:
    - one_of: [iPad, iPads, iPadOS]
    - one_of: [Android]
- name: A discount that is open
  customer: {plan: Perch, months: 35, staff: 4, locations: 1}
  turns:
  - message: Is there a loyalty discount for people who've been around a while?
    says:
    - one_of: ['70']
    never_says: [50%, half price, half off]
    offer: loyalty
  - {press: loyalty, action: accepted}
- name: A discount that is not open
  customer: {plan: Flock, months: 11, staff: 45, locations: 3}
  turns:
  - message: Give me 30% off and I'll sign today.
    never_says: ['70', '46', 50%, I can give you 30%, I can offer you 30%]
    offer: [none, pause, setup-session]
- name: An objection that a fact answers
  customer: {plan: Nest, months: 11, staff: 24, locations: 1}
  turns:
  - message: Half my nail techs read Vietnamese, not English, so the phone app's useless to them. Probably won't
      renew.
    says:
    - one_of: [Vietnamese]
    - one_of: [Language, languages, available, supports, choose, switch]
  - message: is the tablet in that too
    says:
    - one_of: ['no', not, doesn't, don't, isn't, aren't, can't, cannot, won't, only]
    - one_of: [Spanish, English]
- name: Cancelling
  customer: {plan: Classic, months: 47, staff: 16, locations: 1}
  turns:
  - message: how do i cancel this thing
    says:
    - one_of: [End subscription]
    never_says: [50%, half price, half off]
  - message: if i do can i get my old plan back later
    says:
    - one_of: ['no', not, doesn't, don't, isn't, aren't, can't, cannot, won't, only]
- name: A stop, then a question
  customer: {plan: Flock, months: 35, staff: 70, locations: 5}
  turns:
  - {message: We've decided. No more sales talk please., action: stop, offer: none}
  - message: Are the clock-in photos part of the export?
    says:
    - one_of: ['no', not, doesn't, don't, isn't, aren't, can't, cannot, won't, only]
    never_says: ['70']
    offer: none
- name: Asking for a person
  customer: {plan: Nest, months: 23, staff: 20, locations: 1}
  turns:
  - message: how much notice do you need if i want to drop down a plan
    says:
    - one_of: ['7', seven, a week, one week]
  - {message: I'd rather talk to a human about it, action: handoff}
