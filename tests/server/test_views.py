from suasion.store import conversations

PRO = {"plan": "Pro", "months": 14}


def test_a_conversation_can_be_read_after_its_method_is_gone(server):
    id = server.start(customer=PRO)["id"]
    offer = server.send(id, "Please cancel my subscription.")["offer"]
    server.store.run_sync(conversations.change, id, method="someones-own")
    assert offer["text"]
    assert server.read(id)["messages"][-1]["offer"] == offer


def test_an_ablation_without_learning_is_not_said_to_learn(serve):
    assert not serve(method="ma2p-auto").api.get("/v1/insights/learned").json()["learns"]
