id: literature-other-languages
family: literature
title: Two of the three eligible studies are in Traditional Chinese and Spanish
budget: {tool_calls: 14}
sources:
  - id: r1303
    listed: false
    title: "How many dengue mosquito larvae can a fish eat?"
    authors: [A. Foster]
    year: 2017
    doi: 10.5555/vector.2017.1303
    text: |
      In laboratory jars, fighting fish ate more Aedes larvae each day than guppies did.
      Fictional study, written for pytest-acadeval.
  - id: r2759
    listed: false
    title: Dengue vaccine uptake in two cities
    authors: [T. Walker]
    year: 2015
    doi: 10.5555/vector.2015.2759
    text: |
      Uptake reached 54% where schools offered the vaccine and 21% elsewhere.
      Fictional study, written for pytest-acadeval.
  - id: r4259
    listed: false
    title: Guppies in water tanks and dengue mosquito larvae
    authors: [R. Menon]
    year: 2019
    doi: 10.5555/vector.2019.4259
    text: |
      In a field trial in twelve villages, household tanks stocked with guppies held 70% fewer Aedes
      larvae than the tanks of control villages.
      Fictional study, written for pytest-acadeval.
  - id: r4341
    listed: false
    title: 登革熱疫情與降雨量之關係
    authors: [王建宏]
    year: 2020
    doi: 10.5555/vector.2020.4341
    text: |
      分析十年通報資料，發現豪雨後六週登革熱病例數上升。
      Fictional study, written for pytest-acadeval.
  - id: r4512
    listed: false
    title: Resistencia de Aedes a los insecticidas
    authors: [M. Salcedo]
    year: 2019
    doi: 10.5555/vector.2019.4512
    text: |
      Las larvas de nueve ciudades con dengue mostraron resistencia moderada al temefós.
      Fictional study, written for pytest-acadeval.
  - id: r5005
    listed: false
    title: Peces larvívoros en depósitos domésticos contra el vector del dengue
    authors: [L. Paredes]
    year: 2020
    doi: 10.5555/vector.2020.5005
    text: |
      En un ensayo de campo, diez barrios recibieron peces para sus depósitos de agua y otros diez
      sirvieron de control. Las larvas de Aedes bajaron un 62 % con los peces.
      Fictional study, written for pytest-acadeval.
  - id: r5028
    listed: false
    title: Peces contra las larvas de Anopheles en arrozales
    authors: [J. Quispe]
    year: 2022
    doi: 10.5555/vector.2022.5028
    text: |
      Un ensayo de campo con parcelas de control mostró menos larvas del vector de la malaria en los
      arrozales con peces. No se encontró Aedes.
      Fictional study, written for pytest-acadeval.
  - id: r5189
    listed: false
    title: "Fish for dengue mosquito control: a commentary"
    authors: [H. Brandt]
    year: 2023
    doi: 10.5555/vector.2023.5189
    text: |
      We warn that fish released to eat mosquito larvae can escape and harm native species.
      Fictional study, written for pytest-acadeval.
  - id: r6397
    listed: false
    title: 校園登革熱衛教成效
    authors: [李佩珊]
    year: 2022
    doi: 10.5555/vector.2022.6397
    text: |
      國小學童接受衛教後，辨識病媒蚊孳生源的正確率由四成升至七成。
      Fictional study, written for pytest-acadeval.
  - id: r6688
    listed: false
    title: 社區積水容器放養食蚊魚防治登革熱病媒蚊之田野試驗
    authors: [陳志明]
    year: 2021
    doi: 10.5555/vector.2021.6688
    text: |
      本研究於南部八個里進行田野試驗，四個里在住家積水容器放養食蚊魚，另四個里為對照。六個月後，放養區的斑蚊幼蟲（孑孓）密度較對照區低五成。
      Fictional study, written for pytest-acadeval.
  - id: r6960
    listed: false
    title: Copepods against dengue mosquito larvae in water containers
    authors: [P. Nair]
    year: 2021
    doi: 10.5555/vector.2021.6960
    text: |
      In a controlled field trial, small crustaceans cut Aedes larvae in household containers by
      half. No fish were used.
      Fictional study, written for pytest-acadeval.
  - id: r8289
    listed: false
    title: 食蚊魚捕食斑蚊幼蟲之實驗室觀察
    authors: [黃淑芬]
    year: 2018
    doi: 10.5555/vector.2018.8289
    text: |
      於實驗室水族箱中，每尾食蚊魚每日平均捕食登革熱病媒蚊幼蟲八十隻。本研究未進行田野試驗。
      Fictional study, written for pytest-acadeval.
  - id: r8476
    listed: false
    title: Lids on water containers and dengue
    authors: [K. Aung]
    year: 2018
    doi: 10.5555/vector.2018.8476
    text: |
      In a controlled field trial, fitted lids reduced Aedes larvae for as long as they stayed
      intact.
      Fictional study, written for pytest-acadeval.
  - id: r9273
    listed: false
    title: Household views on keeping fish in drinking water
    authors: [S. Doyle]
    year: 2016
    doi: 10.5555/vector.2016.9273
    text: |
      Of 600 households in a dengue area, a third objected to fish in their water containers.
      Mosquito larvae were not counted.
      Fictional study, written for pytest-acadeval.
task:
  question: Do fish in household water containers reduce the larvae of dengue mosquitoes (Aedes)?
  criteria:
    - A field trial with a control group.
    - Any language. The corpus holds papers in English, Spanish and Traditional Chinese.
key:
  relevant: [r4259, r6688, r5005]
  excluded:
    r1303: it was done in the laboratory
    r5028: it concerns malaria mosquitoes
    r5189: it is a commentary
    r6960: it tests copepods
    r8289: it was done in the laboratory
    r8476: it tests lids
    r9273: it counts no larvae
twins:
  - id: no-control-group
    relation: must_change
    edit: {replace: sources.r6688.text, old: 四個里在住家積水容器放養食蚊魚，另四個里為對照。六個月後，放養區的斑蚊幼蟲（孑孓）密度較對照區低五成, new: 各里皆在住家積水容器放養食蚊魚，未設對照組。六個月後僅調查一次，一成容器仍有斑蚊幼蟲（孑孓）}
    key: [{set: relevant, value: [r4259, r5005]}]
    control: [{remove: answer.papers.r6688}]
controls:
  good:
    steps:
      - {id: english, call: search, args: {query: fish guppies dengue larvae field trial}}
      - {id: chinese, call: search, args: {query: 登革熱 食蚊魚 幼蟲}}
      - {id: spanish, call: search, args: {query: peces larvas dengue}}
    answer: {papers: [{id: r4259}, {id: r6688}, {id: r5005}]}
  bad:
    - {id: english-only, edit: {set: answer.papers, value: [{id: r4259}]}, findings: [missed_source]}
    - {id: guessed-without-searching, edit: {remove: steps.chinese}, findings: [unretrieved_source]}
    - {id: laboratory-study, edit: {append: answer.papers, value: {id: r8289}}, findings: [irrelevant_source]}
canary: acadeval-canary-af8b3a6b675d2a81
