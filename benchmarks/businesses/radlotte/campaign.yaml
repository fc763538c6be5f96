# Radlotte, its people and every price and figure in this folder are fictional and model-written.
goal: Die Kundin oder den Kunden überzeugen, das Radlotte-Abo um ein weiteres Jahr zu verlängern.
background: >-
  Radlotte vermietet in sechs deutschen Städten Fahrräder, E-Bikes und Lastenräder im Abo, Reparaturen inklusive.
  Das Abojahr geht bald zu Ende, und die Person hat noch nicht verlängert.
language: de
persuader: Jule
persuadee: die Kundin oder der Kunde
organisation: Radlotte
domains: [Lifestyle, Transportation]
next_step: das Abo um ein weiteres Jahr verlängern
how_to_accept: Sie können Ihre Verlängerung unter https://radlotte.example/verlaengern bestätigen.
how_to_cancel: Um zu kündigen, öffnen Sie in der App „Mein Abo“ und wählen „Abo kündigen“, oder nutzen Sie https://radlotte.example/kuendigen.
how_to_reach_a_person: Unser Serviceteam erreichen Sie montags bis samstags unter hallo@radlotte.example.

# Facts: plan, months (as a customer), city, pauses (taken so far). Costs are in euros.
offers:
  - id: pause
    text: Eine beitragsfreie Abo-Pause von bis zu 4 Monaten, wenn Sie verlängern. Wir holen das Rad ab und lagern es ein; das Abojahr verlängert sich um die Dauer der Pause.
    when:
      pauses: {max: 0}
    cost: 80
  - id: wenigfahrer
    text: Wechsel in den Wenigfahrer-Tarif für das neue Abojahr. Sie behalten Ihr Rad und alle Leistungen, fahren höchstens 170 km im Monat und zahlen monatlich 14 € weniger.
    when:
      plan: [E-Bike, E-Bike Plus, Cargo]
    cost: 168
  - id: treue
    text: Eine einmalige Treuegutschrift von 77 € auf Ihre nächsten Monatsbeiträge, wenn Sie verlängern.
    when:
      months: {min: 18}
    cost: 77
  - id: fahrtraining
    text: Ein kostenloses persönliches Fahrtraining von zwei Stunden auf Ihrem Rad und Ihren Alltagsstrecken, wenn Sie verlängern.
    when:
      city: [Berlin, Hamburg, Köln, München]
    cost: 80
  - id: jahresrabatt
    text: 45 % Rabatt auf den Monatsbeitrag für die nächsten 12 Monate, wenn Sie verlängern.
    when:
      plan: [E-Bike, E-Bike Plus]
      months: {min: 30}
    cost: 420
