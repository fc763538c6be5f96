from datetime import timedelta
from itertools import count

from sqlalchemy import select, update

from suasion.experiments.assignment import arm_for
from suasion.store import experiments
from suasion.store.conversations import conversations
from suasion.store.schema import now
from tests.agents import PRO
from tests.scripted import Scripted

HALF = {"id": "loyalty", "text": "Half off for a year.", "cost": 120}
ARMS = [{"name": "none", "agent": False}, {"name": "usual"}, {"name": "half", "offers": [HALF]}]


class Trial:
    def __init__(self, server, arms=ARMS):
        self.server, self._numbers = server, count()
        self.id = server.post("/v1/experiments", name="Trial", arms=arms)["id"]

    def someone_in(self, arm):
        experiment = self.server.store.run_sync(experiments.get, self.id)
        return next(f"c{n}" for n in self._numbers if arm_for(experiment, f"c{n}").name == arm)

    def enrol(self, arm):
        customer = self.someone_in(arm)
        return customer, self.server.start(customer_id=customer, customer=PRO)["id"]

    def arm(self, name):
        found = self.server.api.get(f"/v1/experiments/{self.id}").raise_for_status().json()
        return next(arm for arm in found["arms"] if arm["name"] == name)

    def bill(self, *rows):
        text = "\n".join(["customer_id,status,amount,date", *(",".join(map(str, row)) for row in rows)])
        self.server.api.post("/v1/outcomes/import", content=text).raise_for_status()

    def wait(self, days):
        def age(connection):
            for table in (conversations, experiments.experiments):
                for id, at in connection.execute(select(table.c.id, table.c.started_at)).all():
                    connection.execute(
                        update(table).where(table.c.id == id), {"started_at": at - timedelta(days)}
                    )

        self.server.store.run_sync(age)


def day(days_ago=0):
    return (now() - timedelta(days_ago)).date()


def test_a_customer_keeps_their_arm_on_any_replica_and_counts_once(serve, any_db):
    first, second = serve(db=any_db), serve(db=any_db)
    trial = Trial(first)
    for name in ("none", "usual", "half"):
        customer = trial.someone_in(name)
        for replica in (first, second):
            started = replica.start(customer_id=customer)
            assert (started["variant"]["arm"], started["agent"]) == (name, name != "none")
        assert trial.arm(name)["so_far"]["customers"] == trial.arm(name)["pending"] == 1
    assert first.start(simulated=True)["variant"] == {}
    anonymous = [first.start()["variant"]["arm"] for _ in range(6)]
    assert trial.arm("half")["so_far"]["customers"] == 1 + anonymous.count("half")


def test_revenue_is_net_of_each_arms_own_offer_and_follows_reversals(serve, any_db):
    server = serve(db=any_db)
    trial = Trial(server)
    for name, net in (("usual", 192), ("half", 120)):
        customer, id = trial.enrol(name)
        trial.enrol(name)
        assert ("Half off" in server.send(id, "Cancel my subscription.")["text"]) == (name == "half")
        server.post(f"/v1/conversations/{id}/accept", offer="loyalty")
        assert [trial.arm(name)["so_far"][key] for key in ("acceptances", "conversions")] == [1, 0]
        server.post(f"/v1/conversations/{id}/outcome", success=True, value=240)
        assert [trial.arm(name)["so_far"][key] for key in ("conversion", "revenue")] == [0.5, net / 2]
        server.start(customer_id=customer)
        server.post("/v1/outcomes", customer_id=customer, success=False)
        assert [trial.arm(name)["so_far"][key] for key in ("conversion", "revenue")] == [0, 0]


def test_the_held_out_convert_by_customer_id_and_by_billing_file(server):
    trial = Trial(server)
    (posted, id), (billed, _) = trial.enrol("none"), trial.enrol("none")
    assert server.api.post(f"/v1/conversations/{id}/messages", json={"text": "Hi"}).status_code == 409
    server.post("/v1/outcomes", customer_id=posted, success=True, value=100)
    trial.bill((billed, "paid", 200, day()))
    assert (trial.arm("none")["so_far"]["revenue"], trial.arm("none")["settled"]["customers"]) == (150, 0)
    trial.bill((billed, "refunded", 50, day()))
    trial.wait(30)
    assert (trial.arm("none")["settled"]["revenue"], trial.arm("none")["pending"]) == (125, 0)


def test_coming_back_does_not_lengthen_a_customers_window(server):
    trial = Trial(server)
    customers = [trial.enrol("usual")[0] for _ in range(3)]
    trial.wait(20)
    for customer in customers:
        server.start(customer_id=customer)
    trial.wait(20)
    trial.bill((customers[0], "paid", 30, day(15)), *((one, "paid", 99, day(1)) for one in customers[:2]))
    server.post("/v1/outcomes", customer_id=customers[2], success=True, value=99)
    assert [trial.arm("usual")["settled"][key] for key in ("customers", "conversions", "revenue")] == [
        3,
        1,
        10,
    ]


def test_an_outcome_counts_by_when_it_happened_and_not_by_when_it_was_posted(server):
    trial = Trial(server)
    (back, _), (late, _), (_, once) = (trial.enrol("usual") for _ in range(3))
    trial.wait(20)
    for customer in (back, late):
        server.start(customer_id=customer)
    trial.wait(20)
    inside, outside = ((now() - timedelta(days)).isoformat() for days in (15, 5))
    server.post("/v1/outcomes", customer_id=back, success=True, value=30, at=inside)
    server.post("/v1/outcomes", customer_id=late, success=True, value=99, at=outside)
    server.post(f"/v1/conversations/{once}/outcome", success=True, value=60, at=outside)
    assert [trial.arm("usual")["settled"][key] for key in ("conversions", "revenue")] == [1, 10]
    server.post(f"/v1/conversations/{once}/outcome", success=True, value=60, at=inside)
    assert [trial.arm("usual")["settled"][key] for key in ("conversions", "revenue")] == [2, 30]


def test_stopping_ends_assignment_but_not_counting(server):
    trial = Trial(server)
    customer, _ = trial.enrol("none")
    assert server.api.post("/v1/experiments", json={"name": "Next", "arms": ARMS}).status_code == 409
    stopped = server.post(f"/v1/experiments/{trial.id}/stop")
    assert server.post(f"/v1/experiments/{trial.id}/stop") == stopped
    assert server.start(customer_id=customer)["variant"] == {}
    server.post("/v1/outcomes", customer_id=customer, success=True)
    assert trial.arm("none")["so_far"]["conversions"] == 1
    following = Trial(server)
    assert [one["id"] for one in server.api.get("/v1/experiments").json()] == [following.id, trial.id]


def test_an_erased_customer_leaves_the_results(server):
    trial = Trial(server)
    customer, _ = trial.enrol("none")
    server.post("/v1/outcomes", customer_id=customer, success=True)
    server.api.delete(f"/v1/customers/{customer}").raise_for_status()
    assert trial.arm("none")["so_far"]["customers"] == 0


def test_arms_differ_in_method_model_and_playbook(serve):
    server = serve()
    other = server.service._by_spec["other"] = Scripted("What is holding you back?")
    playbook = "rules:\n- then: {empathise: Ask about the garden.}"
    arms = [
        {"name": "model", "model": "other"},
        {"name": "method", "method": "tompd", "playbook": playbook},
    ]
    trial = Trial(server, arms)
    assert "What is holding you back?" in server.send(trial.enrol("model")[1], "Hmm.")["text"]
    assert len(other.requests) == 1
    conversation = server.read(trial.enrol("method")[1])
    assert (conversation["method"], conversation["variant"]["playbook"]) == ("tompd", playbook)


def test_starting_again_with_the_same_key_is_done_once(server):
    first = server.post("/v1/experiments", "key", name="Trial", arms=ARMS)
    assert server.post("/v1/experiments", "key", name="Trial", arms=ARMS) == first
    assert "salt" not in first


def test_a_bad_arm_is_refused_with_its_cause(server):
    for arm, cause in [
        ({"name": "b", "method": "tompdd"}, "did you mean 'tompd'"),
        ({"name": "b", "method": "mine.py:Mine"}, "with --method"),
        ({"name": "b", "method": "suasion.methods.plain:Plain"}, "with --method"),
        ({"name": "b", "model": "local:/no/such/folder"}, "with --model"),
        ({"name": "b", "model": "Local : /no/such/folder"}, "with --model"),
        ({"name": "b", "wieght": 2}, "did you mean 'weight'"),
        ({"name": "b", "weight": 0}, "weight"),
        ({"name": "A"}, "same name"),
        ({"name": "b", "agent": False, "offers": []}, "has no agent"),
        ({"name": "b", "offers": [HALF, HALF]}, "two offers"),
        ({"name": "b", "playbook": "rules: [{then: hypnosis}]"}, "unknown strategy"),
        ({"name": "b", "model": "nobody:nothing"}, "the arm 'b'"),
    ]:
        response = server.api.post("/v1/experiments", json={"name": "Trial", "arms": [{"name": "a"}, arm]})
        assert (response.status_code, cause in response.text) == (422, True), response.text
    assert server.api.get("/v1/experiments").json() == []


def test_a_misspelt_method_is_not_told_to_name_a_file(server):
    arms = [{"name": "a", "method": "plian"}, {"name": "b"}]
    refused = server.api.post("/v1/experiments", json={"name": "x", "arms": arms})
    assert refused.json()["error"]["message"].endswith("did you mean 'plain'?")


def test_an_offer_costs_once_and_nothing_if_taken_back(server):
    trial = Trial(server)
    _, id = trial.enrol("usual")
    offer = server.send(id, "Please cancel my subscription.")["offer"]["id"]
    server.post(f"/v1/conversations/{id}/accept", offer=offer)
    server.post(f"/v1/conversations/{id}/outcome", success=True, value=200)
    assert trial.arm("usual")["so_far"]["revenue"] == 152
    server.send(id, "Actually, cancel my subscription.")
    assert trial.arm("usual")["so_far"]["revenue"] == 200
    server.send(id, "Yes, I accept the offer. Please renew my subscription.")
    server.send(id, "Yes.")
    assert trial.arm("usual")["so_far"]["revenue"] == 152
