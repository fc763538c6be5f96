"""What is true (documents), what to do when (the playbook) and what worked (experience)."""
