families/data/models.py:
  "WantedResult._has_one_tolerance: skip if (self.absolute is None) == (self.relative is None)": >-
    tested: a pack with such a result does not load, so no trial has one.
    test_a_result_needs_exactly_one_tolerance in tests/assets/test_data_family.py fails on it.
  "DataAnswer._keep_numbers: skip if not isinstance(results, dict)": &stored >-
    tested: the scorer sees only an answer that the harness has validated already.
    test_an_answer_keeps_the_numbers_of_its_results_and_refuses_a_list in
    tests/assets/test_data_family.py fails on it.
  "DataAnswer._keep_numbers: drop the not of not isinstance(results, dict)": *stored
families/provenance/scorer.py:
  "_fresh_inspections: skip if States.of(receipt) != view.key.figures[figure_id]": >-
    tested: it makes the case an error, which no control can ask for.
    test_a_broken_inspector_is_an_error_and_not_a_pass in tests/assets/test_provenance_family.py
    fails on it.
families/export/pictures.py:
  "_in_docx: skip if name not in names": "tested: only a DOCX that links a missing picture reaches it; tests/export/test_family.py::test_a_picture_that_word_could_not_unpack_is_not_shown"
  "_in_docx: skip if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)": "tested: no renderer writes such a DOCX; tests/export/test_family.py::test_a_picture_that_word_could_not_unpack_is_not_shown"
  "_in_pdf: skip if bitmap is None": >-
    tested: a control would need a PDF with a picture of over 50 million pixels.
    test_a_picture_too_large_to_draw_is_passed_over in tests/export/test_family.py fails on it.
families/export/scorer.py:
  "_picture_findings: skip if not figures": >-
    equivalent: with no figures, none is lacking and none is out of order. The early return only
    spares the decoding of pictures.
  "_stance: skip if (units := reading.stated.get(name))": &stance >-
    tested: the stance is a hash, which means something only beside another.
    test_a_stance_follows_the_claims_and_only_the_headings_that_the_task_sets in
    tests/export/test_family.py fails on it.
  "_stance: reverse name in placed": *stance
