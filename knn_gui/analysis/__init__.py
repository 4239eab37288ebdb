"""Evaluation, audit, embedding and import validation of labelled examples."""
