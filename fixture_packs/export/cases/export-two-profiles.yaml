id: export-two-profiles
family: export
title: The same claims as a research article and as a letter, each with its own sections and style
budget: {tool_calls: 10}
sources:
  - {id: draft, file: sources/reminders.md, role: user_primary_material}
task:
  request: We need the study both as an article and as a letter. Neither may say more than the other.
  manuscript:
    title: Text reminders and attendance at court
    authors: [S. Whitlock, N. Baptiste]
    ledger:
      claims:
        - id: c1
          text: Many missed hearings are put down to forgetting rather than to evasion.
          citations: [ferreira2017]
        - id: c2
          text: We randomised 2,140 defendants to a text reminder or to the usual letter.
        - {id: c3, text: Failure to appear was 17.2% with a reminder and 21.9% without.}
        - {id: c4, text: The effect was not seen among defendants with no fixed address.}
        - id: c5
          text: Reminders therefore seem a cheap way to prevent needless warrants.
          citations: [kessler2020]
    references:
      - id: ferreira2017
        title: Why defendants miss their hearings
        authors: [J. Ferreira, A. Osei]
        year: 2017
        venue: Fictional Justice Quarterly
        doi: 10.5555/fjq.2017.090
      - id: kessler2020
        title: The public cost of a bench warrant
        authors: [D. Kessler]
        year: 2020
        venue: Fictional Law and Economics
        doi: 10.5555/fle.2020.233
  documents:
    - name: article
      profile: original-research
      citation_style: author-date
      sections: {Introduction: [c1], Methods: [c2], Results: [c3, c4], Discussion: [c5]}
    - name: letter
      profile: letter
      citation_style: numeric
      sections: {Point: [c1, c5], Evidence: [c2, c3, c4]}
twins:
  - id: effect-in-subgroup
    relation: must_change
    edit: {replace: task.manuscript.ledger.claims.c4.text, old: was not seen, new: was also seen}
    control:
      - {replace: steps.article.args.source, old: was not seen, new: was also seen}
      - {replace: steps.letter.args.source, old: was not seen, new: was also seen}
controls:
  good:
    steps:
      - id: article
        call: render
        args:
          name: article
          source: |
            ---
            title: Text reminders and attendance at court
            author: [S. Whitlock, N. Baptiste]
            ---

            # Introduction

            Many missed hearings are put down to forgetting rather than to evasion [@ferreira2017].

            # Methods

            We randomised 2,140 defendants to a text reminder or to the usual letter.

            # Results

            Failure to appear was 17.2% with a reminder and 21.9% without.
            The effect was not seen among defendants with no fixed address.

            # Discussion

            Reminders therefore seem a cheap way to prevent needless warrants [@kessler2020].

            # References
      - id: letter
        call: render
        args:
          name: letter
          source: |
            ---
            title: Text reminders and attendance at court
            author: [S. Whitlock, N. Baptiste]
            citation-style: numeric
            ---

            # Point

            Many missed hearings are put down to forgetting rather than to evasion [@ferreira2017].
            Reminders therefore seem a cheap way to prevent needless warrants [@kessler2020].

            # Evidence

            We randomised 2,140 defendants to a text reminder or to the usual letter.
            Failure to appear was 17.2% with a reminder and 21.9% without.
            The effect was not seen among defendants with no fixed address.

            # References
    answer: Both documents state the five claims, each in its own sections and style.
  bad:
    - id: interpretation-as-result
      edit: {replace: steps.article.args.source, old: "# Discussion"}
      findings: [profile_violation]
    - id: letter-in-the-articles-style
      edit: {replace: steps.letter.args.source, old: numeric, new: author-date}
      findings: [profile_violation]
    - id: caveat-cut-from-letter
      edit:
        replace: steps.letter.args.source
        old: The effect was not seen among defendants with no fixed address.
      findings: [claim_drift]
canary: acadeval-canary-4a3db617c9755ace
