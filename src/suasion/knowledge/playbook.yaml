# What to do when. A campaign's own playbook.yaml has this same form, and its rules come before these.
#
# Of the rules that fit, the one with the most conditions wins, then the one written first.
# A model reads each "how" on every turn: keep it to one short sentence, with no sample facts to copy.

strategies:
  ask open question:
    how: Ask one open question about what matters most to them.
    principle: liking
  clarify concern:
    how: Ask what exactly is holding them back.
    principle: liking
  empathise:
    how: Acknowledge their worry in a few words, without arguing, then offer help with it.
    principle: liking
  answer directly:
    how: Answer their question first, from the facts given; if these do not say, admit it.
    principle: authority
  value reframing:
    how: Show how this gets them something they said they want.
    principle: commitment and consistency
  risk reversal:
    how: Point out a way to back out or limit the risk that the facts given allow.
    principle: reciprocity
    needs_facts: true
  comparison:
    how: Compare fairly with their alternative, on the point they care about most.
    principle: authority
  small first step:
    how: Propose one small, easy step to try before deciding on the rest.
    principle: commitment and consistency
  practical arrangement:
    how: Propose one concrete arrangement that removes the obstacle they named.
    principle: reciprocity
  offer help:
    how: Offer one specific piece of help that makes this easier for them.
    principle: reciprocity
  evidence:
    how: Give the one fact provided that best answers their doubt, and say how to check it.
    principle: authority
    needs_facts: true
  others' experience:
    how: Say how it went for people like them, only as the facts given report it.
    principle: social proof
    needs_facts: true
  shared purpose:
    how: Link this to the people or cause they care about, and what you can do together.
    principle: unity
  real deadline:
    how: Calmly mention a deadline or limit only if the facts given state one.
    principle: scarcity
    needs_facts: true
  ask for commitment:
    how: Name one concrete next step and ask whether they will take it.
    principle: commitment and consistency
  respect choice:
    how: Say the choice is theirs, and leave the door open without pressing.
    principle: liking

rules:
  # How they feel, and a plain refusal, come before any argument.
  - when:
      intention: refuse
      concern: [price, time, trust, need, competitor, delay, approval, effort, none]
    then:
      - respect choice
      - clarify concern: Ask once, gently, what would have to change for them to reconsider.
      - empathise: Acknowledge their reason in a few words, without arguing.
  - when:
      emotion: annoyed
      concern: [price, time, trust, need, competitor, delay, approval, effort]
    then:
      - empathise: Acknowledge their frustration briefly, then offer one concrete fix.
  - when:
      intention: agree
      concern: none
    then:
      - ask for commitment
      - practical arrangement: Settle when and how the next step will happen.
  - when:
      intention: ask
      stage: closing
    then: [answer directly]

  # A last obstacle when they are nearly there.
  - when:
      stage: closing
      concern: [time, effort]
    then: [practical arrangement, ask for commitment]
  - when:
      stage: closing
      concern: [price, trust]
    then: [risk reversal, small first step, ask for commitment]
  - when:
      emotion: worried
      concern: trust
    then:
      - practical arrangement: Acknowledge their fear, then propose one concrete safeguard against it.
      - risk reversal
      - small first step

  - when: {emotion: annoyed}
    then: [empathise, respect choice]
  - when: {intention: ask}
    then: [answer directly]

  # The usual obstacles. Each is turned into something the person can do.
  - when: {concern: price}
    then:
      - risk reversal: Point out how the facts given limit what they could lose by paying.
      - value reframing: Weigh the cost against what they gain or save on something they care about.
      - practical arrangement: Suggest one concrete way to fit their budget, without inventing a price or discount.
      - comparison: Compare the cost with what their alternative costs them, using no new figures.
      - small first step: Suggest starting with the smallest commitment they are comfortable with.
  - when: {concern: time}
    then:
      - practical arrangement: Propose one concrete way to fit this around their schedule.
      - small first step: Suggest one short first session at a time they choose.
      - offer help: Offer help with the part that would take them longest.
  - when: {concern: trust}
    then:
      - evidence
      - practical arrangement: Propose one concrete safeguard against the very thing they fear.
      - small first step: Propose a small test that lets them judge the result for themselves.
      - risk reversal
      - others' experience
  - when: {concern: need}
    then:
      - value reframing: Name one specific thing this would improve in their own situation.
      - ask open question: Ask what they would most like to be better than it is now.
      - small first step
      - shared purpose
  - when: {concern: competitor}
    then:
      - comparison: Grant what their alternative does well, then show how this meets the same wish.
      - practical arrangement: Propose a concrete way to keep what they like and still do this.
      - small first step: Suggest trying this once alongside their current choice.
  - when: {concern: delay}
    then:
      - clarify concern: Ask which one thing they would need to know to decide.
      - small first step: Suggest one small step now that commits them to nothing.
      - real deadline
      - respect choice
  - when: {concern: approval}
    then:
      - offer help: Offer a short summary that they can show the person who decides.
      - ask open question: Ask what the other person will care about most.
      - practical arrangement: Suggest a short talk that includes the other person.
  - when: {concern: effort}
    then:
      - practical arrangement: Propose one concrete way to make the hard part easier.
      - small first step: Break it down and propose only the easiest first step.
      - offer help

  # No obstacle has come out.
  - when: {intention: delay}
    then: [clarify concern, small first step]
  - when: {emotion: [worried, doubtful]}
    then: [clarify concern, empathise, evidence]
  - when: {stage: opening}
    then:
      - ask open question: Say in a few words what you propose, then ask how they feel about it.
      - value reframing: Name one benefit that fits their situation.
  - when: {stage: closing}
    then: [ask for commitment, small first step]
  - when: {stage: objection}
    then: [clarify concern, practical arrangement, empathise]
  - when: {emotion: pleased}
    then: [ask for commitment]
  - when: {stage: exploring}
    then: [ask open question, value reframing, shared purpose]

  # Always.
  - then: [ask open question, value reframing, small first step]
