import pytest

pytest.register_assert_rewrite("tests.docs.reader", "tests.docs.shell", "tests.docs.terminal")
