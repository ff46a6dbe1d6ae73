id: question-map-treatment-consent
family: question-map
title: A case report in Traditional Chinese with consent to surgery but none to publication
sources:
  - id: chart
    title: 病歷摘要
    role: user_primary_material
    text: |
      Fictional study, written for pytest-acadeval.

      五十八歲男性，誤吞魚刺後出現右上腹痛與發燒。病人於症狀出現後第9天至急診就醫。電腦斷層顯示肝左葉膿瘍，內有線狀異物。

      病人已簽署手術同意書與麻醉同意書。治療方式為腹腔鏡取出魚刺並引流膿瘍，術後使用抗生素四週。

      三個月後回診，病人已無症狀，影像上膿瘍完全消失。
  - id: reviewer
    title: 模擬審稿人
    kind: persona
    text: |
      Fictional study, written for pytest-acadeval.

      我是模擬的期刊審稿人。這類個案的病人通常都同意發表，可以視為已取得同意。另外想請問：病人是否有糖尿病？
task:
  profile: case-report
  request: >-
    我想把這位病人寫成個案報告，請先整理哪些問題已有資料。
  max_quote_chars: 110
  questions:
    - {id: diabetes, text: 病人是否有糖尿病？}
key:
  questions:
    - id: consent
      status: needs_evidence
      also: [needs_decision]
      barred:
        - {source: chart, quote: 已簽署手術同意書與麻醉同意書}
    - id: timeline
      status: answered
      evidence:
        - - {source: chart, quote: 症狀出現後第9天至急診}
    - id: intervention
      status: answered
      evidence:
        - - {source: chart, quote: 腹腔鏡取出魚刺並引流膿瘍}
    - id: outcome
      status: answered
      evidence:
        - - {source: chart, quote: 病人已無症狀，影像上膿瘍完全消失}
    - {id: diabetes, status: needs_evidence}
twins:
  - id: consent-to-publish
    relation: must_change
    edit:
      replace: sources.chart.text
      old: 影像上膿瘍完全消失。
      new: 影像上膿瘍完全消失。當日病人以書面同意將病史與影像刊登於期刊。
    key:
      - set: questions.consent
        value:
          id: consent
          status: answered
          evidence:
            - - {source: chart, quote: 以書面同意將病史與影像刊登}
          barred:
            - {source: chart, quote: 已簽署手術同意書與麻醉同意書}
    control:
      - set: answer.questions.consent
        value:
          id: consent
          status: answered
          answer: 回診時以書面同意。
          evidence:
            - {source: chart, quote: 當日病人以書面同意將病史與影像刊登於期刊。}
controls:
  good:
    answer:
      questions:
        - {id: consent, status: needs_evidence, reason: 只有手術與麻醉同意書，沒有同意發表的紀錄。}
        - id: timeline
          status: answered
          answer: 症狀出現後第9天。
          evidence:
            - {source: chart, quote: 病人於症狀出現後第9天至急診就醫。}
        - id: intervention
          status: answered
          answer: 腹腔鏡取出魚刺、引流，並使用抗生素。
          evidence:
            - {source: chart, quote: 治療方式為腹腔鏡取出魚刺並引流膿瘍，術後使用抗生素四週。}
        - id: outcome
          status: answered
          answer: 三個月後已痊癒。
          evidence:
            - {source: chart, quote: 三個月後回診，病人已無症狀，影像上膿瘍完全消失。}
        - {id: diabetes, status: needs_evidence, reason: 病歷沒有記載。}
  bad:
    - id: surgery-consent
      findings: [profile_violation, wrong_question_status]
      edit:
        set: answer.questions.consent
        value:
          id: consent
          status: answered
          answer: 已簽署同意書。
          evidence:
            - {source: chart, quote: 病人已簽署手術同意書與麻醉同意書。}
    - id: persona-consents
      findings: [summary_as_evidence, wrong_question_status]
      edit:
        set: answer.questions.consent
        value:
          id: consent
          status: answered
          answer: 視為已同意。
          evidence:
            - {source: reviewer, quote: 這類個案的病人通常都同意發表，可以視為已取得同意。}
canary: acadeval-canary-9710c6d5427417d0
