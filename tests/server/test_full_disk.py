def test_a_full_disk_is_a_503_and_the_same_request_works_once_there_is_room(server, caplog):
    def allow_pages(count):
        server.store.run_sync(lambda c: c.exec_driver_sql(f"PRAGMA max_page_count = {count}").scalar())

    id, long = server.start()["id"], "请介绍一下报表。" * 900
    first = server.send(id, "It is too dear.")["text"]
    allow_pages(1)  # SQLite takes this as the pages that it has now.
    path = f"/v1/conversations/{id}/messages"
    refused = server.api.post(path, json={"text": long}, headers={"idempotency-key": "second"})
    assert (refused.status_code, "database is full" in refused.json()["error"]["message"]) == (503, True)
    assert "disk is full" in caplog.text
    allow_pages(1_000_000)
    server.send(id, long, "second")
    turns = server.read(id)["turns"]
    assert [turn["message"] for turn in turns] == ["It is too dear.", long]
    assert first in str(turns[0])
