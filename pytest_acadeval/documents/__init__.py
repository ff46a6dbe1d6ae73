"""Readers, sentences, citation markers and locators."""
