version: 3
world: localization_platform
revision: 1
split: test
brief:
  - "Polyglot Harbor is where software companies get their interface text translated. The requests here were lifted from the top-voted threads on its community forum."
  - "Welcome to the Polyglot Harbor forum's 'v2 wishlist' board! Many companies share our localization service, along with the freelancers they hire. Staff pinned these posts as must-haves."
model:
  company:
    fields:
      name: required
  developer:
    fields:
      company: link, required
      handle: required
  reviewer:
    fields:
      company: link, required
      handle: required
  translator:
    fields:
      handle: required
      native language: string
      word rate: money
      payout email: label wallet
  project:
    fields:
      company: link, required
      name: required
      slug: required, unique
      showcased: boolean
      progress: number, server
  commission:
    fields:
      project: link, required
      translator: link, required
      locale: required
      agreed fee: money
    transitions:
      take: invited -> underway
      deliver: underway -> delivered
  phrase:
    also: source string
    fields:
      project: link, required
      key: required
      source text: required
      character limit: integer
      screenshot: binary, bulky
      engineering note: string
    transitions:
      retire: live -> retired
  translation:
    fields:
      phrase: link, required
      translator: link, required
      locale: required
      wording: required
      edited time: datetime, server
    transitions:
      submit: drafting -> submitted
      approve: submitted -> approved
      reject: submitted -> rejected
  question:
    fields:
      phrase: link, required
      body: required
      answer: string
  glossary:
    fields:
      company: link, required
      title: required
  term:
    fields:
      glossary: link, required
      headword: required
      definition: required
  ci token:
    also: token
    fields:
      project: link, required
      nickname: required
      last used: datetime, server
    transitions:
      revoke: enabled -> revoked
  bundle:
    fields:
      project: link, required
      format: json|xliff|po, required
      download url: string, server
  machine job:
    fields:
      project: link, required
      locale: required
      credits spent: integer, server
  preview:
    fields:
      share code: unique, server
      headline: required
      sample text: required
  bug report:
    fields:
      summary: required
      moderator: link
  moderator:
    fields:
      handle: required
  language request:
    fields:
      language: required
    transitions:
      ship: wished -> shipped
roles:
  developer:
    rules:
      reads project, glossary if company_id == me.company_id: "Devs: you get your company's projects and glossaries, zero visibility into other customers'."
      reads phrase, commission, ci token, bundle, machine job via project: "Phrases, commissions, CI tokens, bundles and machine jobs inherit that from their project."
      reads translation, question via phrase; reads term via glossary: "Translations and questions inherit from their phrase, terms from their glossary."
      never reads wallet: "Freelancers' wallet fields? Nope, devs can't see those."
      never writes translation.approve, translation.reject: "A dev can't approve or reject translations, sorry."
  reviewer:
    says: "In-house language lead at one company."
    rules:
      reads project, glossary if company_id == me.company_id: "Reviewers are walled into their employer's projects and glossaries."
      reads phrase, commission via project; reads translation, question via phrase; reads term via glossary: "The wall carries down: project to phrases and commissions, phrase to translations and questions, glossary to terms."
      never reads wallet, ci token: "CI tokens and wallet fields never show up for a reviewer."
  translator:
    says: "An outside freelancer who may work for many companies."
    rules:
      reads commission if translator_id == me: "Freelancers only see commissions addressed to them."
      reads project if commissions.translator_id == me; reads phrase via project; reads translation, question via phrase: "No commission on a project, no entry. With one (any status) you see the project, its phrases, and their translations and questions."
      writes translation if translator_id == me: "When it comes to translations, you can add or touch just the ones credited to you."
      reads translator.wallet if id == me; writes translator if id == me: "Translator profiles are browsable, but wallet fields and the edit button only work on yours."
      never reads ci token, machine job: "CI tokens and machine jobs are hidden from outsiders."
      never writes translation.approve, translation.reject: "And no, freelancers don't get to approve or reject a translation."
  pipeline:
    record: ci token
    says: "A build job, signed in with one project's CI token."
    rules:
      reads project if id == me.project_id; reads phrase, bundle if project_id == me.project_id; reads translation via phrase: "A pipeline is scoped to its token's project: that project, its phrases (with their translations) and its bundles."
      never reads commission, wallet: "Bots have no business with commissions or wallet fields, so they're blocked."
  lurker:
    anonymous: true
    says: "Logged-out visitor."
    rules:
      reads project if showcased == true: "Logged out, the only projects you'll find are the showcased ones."
      never reads phrase, translation, commission, ci token, glossary, wallet: "Lurkers get no phrases, translations, commissions, CI tokens, glossaries or wallet fields, period."
  moderator:
    says: "Polyglot Harbor's own community staff."
    rules:
      never reads phrase, translation, ci token, wallet: "FAQ: can mods read my phrases, translations, CI tokens or wallet fields? They cannot."
journeys:
  - by: developer
    about: project
    steps:
      - create; sets name, slug
      - create ci tokens; sets nickname
    says:
      - "[Onboarding] New developer here. All I want on day one: spin up a project (name + slug), then mint a CI token on it with a nickname. That's it, that's the post."
      - "Quickstart idea: developer makes a project, giving slug and name, and next adds a CI token to it under some nickname. +1 if you agree"
  - by: developer
    about: ci token
    holds: id
    says:
      - "HELP, intern leaked a CI token in a gist!! I'm a developer on the project and I've got the token's id."
    sides:
      - steps: delete
        says:
          - "Let me delete it. Like, nuked, row and all."
          - "I don't want it greyed out, I want it to not exist anymore."
      - facts: ci token is permanent
        steps: action revoke
        says:
          - "I need to revoke it. (Staff reply: right, and for SOC 2 no CI token can ever be deleted.)"
          - "Revoke is what I'm after; CI tokens have to stick around forever for the audit trail."
  - by: pipeline
    about: phrase
    steps:
      - create; sets key, source text
    says:
      - "On merge, our pipeline adds a pile of new phrases to its project, each with key and source text."
    sides:
      - step 1: when all_or_nothing
        says:
          - "Think DB transaction, please. 199 of 200 imported is a broken release; I'd rather have zero."
          - "One malformed entry should roll the entire import back. Half-synced branches are the worst."
      - step 1: when one_by_one
        says:
          - "Why should one bad key sink 199 good ones?? Import what you can and name the losers."
          - "Best effort is fine by us, so long as the log can print pass/fail per phrase."
  - by: pipeline
    about: phrase
    holds: id
    steps:
      - update; sets source text
    says:
      - "Typo fixes: the pipeline has the phrase's id from our lockfile and replaces its source text."
    sides:
      - step 1: when never_reads
        says:
          - "It's a one-line shell step that shoots and exits. It can't download anything beforehand, don't make it."
          - "Git is our source of truth, and the runner has no way of looking at your copy first."
      - step 1: when contended
        says:
          - "Parallel branches keep clobbering each other. If it changed after this run looked at it, fail my build!"
          - "Basically I want non-fast-forward protection: a run that saw an older state gets denied."
  - by: pipeline
    about: bundle
    steps:
      - create; sets format; shows download url
    says:
      - "At release time the pipeline has a fresh bundle built for its project in some format, and needs the download URL."
    sides:
      - step 1: when later
        then: read; shows download url
        says:
          - "With 60 locales that's a 15 min build lol. Just say 'on it' and we'll swing by for the URL."
          - "Ours is huge and connections die long before it's done, so kick it off and let us grab the result afterwards."
      - step 1: when at_once
        says:
          - "It takes milliseconds, so hand the URL right back. I refuse to write a wait loop."
          - "Our script makes exactly one call and expects the URL in what comes out."
  - by: pipeline
    about: translation
    steps:
      - watch
      - read; shows locale, wording
    says:
      - "Feature request: our pipeline should find out whenever a translation in its project is added or edited, then grab the locale and wording."
    sides:
      - step 1: when push
        says:
          - "We've got a public trigger URL, just hit it when stuff happens!"
          - "Cron is so 2009. Ping our build server the second it happens."
      - step 1: when poll
        says:
          - "Self-hosted behind a corporate firewall, you'll never reach us. We'll ask nightly for the delta."
          - "Our runners are ephemeral with no address to ping, so each run asks what's different from last run."
  - by: developer
    about: project
    holds: slug
    steps:
      - list commissions.translator; shows handle, word rate; filters native language
      - create commissions; sets translator, locale, agreed fee
      - by translator; holds commissions.id; read commissions; shows locale, agreed fee, project.name
      - action take; of commissions
    says:
      - "How hiring should go IMO: developer knows only the project slug, browses the (giant) translator directory filtered on native language, seeing handle and word rate, and creates a commission with translator, locale, agreed fee. The translator gets a DM with only the commission id, sees locale, agreed fee and project name, and takes it."
  - by: translator
    about: commission
    steps:
      - list; shows locale, project.name; where status == 'underway'; when few
      - action deliver
    says:
      - "Freelance translator, five clients. Gimme a lil list of only my underway commissions (can't juggle more than ten) with locale and project name, so I can pick one and mark it delivered."
      - "Bump. As a translator I have maybe six commissions underway. Show those and no others, project name + locale, and let me deliver whichever's done."
  - by: translator
    about: project
    holds: id
    steps:
      - list phrases; shows key, source text; search
    says:
      - "Editor sidebar: a translator opens a project by id and full-text searches its phrases, getting key and source text."
    sides:
      - step 1: when feed
        says:
          - "Devs sync new ones all day while I scroll and I keep getting déjà vu rows, or gaps. Make it stop."
          - "'Load more' needs to be rock solid even when fifty fresh phrases dropped in above me meanwhile."
      - step 1: when pages
        says:
          - "My colleague and I split it up, 'you do pages 20-40', so we need page jumping and the total hits."
          - "Unpopular opinion: bring back 1 2 3 ... 87 links plus a result count. I like hopping around."
  - by: translator
    about: phrase
    holds: id
    steps:
      - create translations; sets locale, wording
      - action submit; of translations
      - by reviewer; holds translations.id; read translations; shows wording, phrase.source text
      - action approve; of translations
    says:
      - "The happy path, for the newbies: translator has a phrase id, adds a translation (locale, wording), submits it. The reviewer's notification has the translation id and nothing more; they compare its wording with the phrase's source text and approve."
  - by: reviewer
    about: translation
    holds: id
    steps:
      - action reject
    says:
      - "Thread: rejecting. Reviewer has the id of a submitted translation and rejects it."
    sides:
      - facts: translation.reject needs a reason
        says:
          - "Drive-by rejections are SO rude. Make the reason compulsory. (Staff: done, it will be.)"
          - "Accepted answer: leaving the reason empty won't be allowed."
      - says:
          - "I do 400 a day, please no 'tell us why' popup. (Staff: there won't be one.)"
          - "Feedback happens in our chat anyway, so it's a bare thumbs-down with no text."
  - by: reviewer
    about: translation
    steps:
      - list; shows wording, phrase.key, translator.handle; filters locale; sort edited time; where status == 'submitted'
    says:
      - "My reviewer inbox should be submitted translations ONLY, filterable on locale, sortable on edited time. There are thousands. Per row: wording, phrase key, translator handle."
      - "Anyone else drowning? As reviewer I want the huge pile of translations trimmed to the submitted ones, with a locale filter and an edited time sort, showing translator handle, phrase key and wording."
  - by: translator
    about: translation
    holds: id
    steps:
      - update; sets wording; when contended
    says:
      - "Lost an hour's work, AGAIN. I'm a translator, I edit my translation's wording (by id) in two tabs, and the stale tab wins. That save should be blocked."
      - "When a translator changes the wording of their translation, id in the editor, and somebody else got an edit in since it was opened: error out, don't overwrite!"
  - by: translator
    about: phrase
    holds: id
    steps:
      - create questions; sets body
      - by developer; holds questions.id; read questions; shows body, phrase.key
      - update questions; sets answer
      - by translator; read questions; shows answer
    says:
      - "Is 'Book' a noun or a verb?! A translator with the phrase id should be able to post a question (body). A developer gets only the question id, sees the body and the phrase key, fills in the answer, and the translator goes back and reads the answer."
  - by: developer
    about: phrase
    holds: id
    steps:
      - update; sets screenshot, character limit
    says:
      - "PSA: context = better results. As developer, take the phrase id, upload a screenshot and set the character limit."
      - "Could a developer please attach (upload) a screenshot plus a character limit to a phrase, given its id? Our buttons overflow in German."
  - by: translator
    about: phrase
    holds: id
    says:
      - "Poll results are in on the phrase detail pane, the one you open by id."
    sides:
      - by: translator, reviewer
        steps: read; shows source text, engineering note
        says:
          - "One pane for translator and reviewer both: source text and engineering note."
          - "Reviewers and translators run the same editor, and either sees the engineering note under the source text."
      - facts: translator never reads phrase.engineering note
        steps:
          - read; shows source text
          - by reviewer; holds id; read; shows source text, engineering note
        says:
          - "Translator sees source text but NEVER an engineering note (unreleased features in there!). Reviewer sees source text and engineering note."
          - "A reviewer gets source text plus engineering note. A translator gets source text; engineering notes are under NDA and can't reach them."
  - by: developer
    about: phrase
    holds: id
    steps:
      - action retire; when tells_conflict
    says:
      - "Cleanup script gripe: a developer retires a phrase by id, and 'already retired' looks just like 'no phrase with that id'. Those need to be two different errors."
  - by: reviewer
    about: glossary
    steps:
      - create; sets title; with terms (headword, definition)
    says:
      - "Migrating from spreadsheets. Can a reviewer create a glossary with a title AND its starting terms (headword, definition) in a single shot?"
      - "Reviewer here: new glossary, title, all the terms bundled in the same save, each a headword and a definition. No empty shell first, thanks."
  - by: reviewer
    about: glossary
    holds: id
    steps:
      - list terms; shows headword, definition; sort headword
      - delete terms
    says:
      - "After the rebrand our glossary has 3,000 terms, lots obsolete. Reviewer has the glossary id, wants them sorted by headword (headword + definition visible), picks a dead one and deletes it."
  - by: developer
    about: project
    holds: id
    steps:
      - create machine jobs; sets locale
    says:
      - "Pre-translating: developer, with the project id, starts a machine job for a locale."
    sides:
      - step 1: when retried
        says:
          - "My HTTP lib auto-retried on a blip and burned $300 of credits TWICE. Same attempt should mean same job."
          - "These cost real money, and our proxy replays requests that stall. A replay can't be allowed to start another."
      - step 1: when no_retry_key
        says:
          - "Re-runs are free no-ops, so please don't force some nonce on us, our no-code tool can't produce one."
          - "Starting it twice hurts nothing. Keep it curl-simple, without a mandatory dedupe thingy."
  - by: developer
    about: project
    holds: slug
    steps:
      - read; shows name, progress
    says:
      - "CLI status command: developer passes a slug, nothing else, and gets the project's name and progress."
    sides:
      - step 1: when conceals
        says:
          - "Slugs are product codenames! From another company, probing ours has to look no different than probing gibberish."
          - "A journalist confirmed our secret app by guessing its slug. Not-yours should be a perfect imitation of not-there."
      - step 1: when tells_forbidden
        says:
          - "Spent 2 hrs hunting a typo when I was just logged into the wrong company. Say 'no access' when it's that, 'missing' when it's missing."
          - "Consultants switch accounts a lot, so someone else's slug and a nonexistent slug should fail differently."
  - by: lurker
    about: project
    steps:
      - list; shows name, progress, company.name; sort progress
    says:
      - "Long-time lurker, no account. I'd love to page through the hundreds of showcased projects ordered on progress, with name, progress and company name."
      - "Leaderboard when? Any lurker could see all the showcased projects (there are loads), sorted by progress: company name, project name, progress."
  - by: lurker
    about: preview
    holds: share code
    steps:
      - read; shows headline, sample text
    says:
      - "My boss won't sign up, so she's a lurker with only a share code, and needs that preview's headline and sample text."
    sides:
      - step 1: when bookmark
        says:
          - "It's all public marketing copy. Just give me a clickable link with the code in it to drop into chat."
          - "Nothing hush-hush about codes; she wants to pin the tab and have the address bring it back."
      - facts: preview.share code is secret
        says:
          - "That code is the only lock on embargoed copy, and I found ours in an analytics dashboard of visited URLs. Yikes."
          - "Share codes are secrets, folks. They can't end up in referrers or CDN logs."
  - by: moderator
    about: bug report
    steps:
      - list; shows summary; search
    says:
      - "[Meta] Before replying, a moderator keyword-searches the mountain of bug reports and skims each summary."
    sides:
      - facts: moderator reads bug report if moderator_id == me
        says:
          - "People paste confidential stuff in those, so each mod is locked out of any bug report that isn't assigned to them as its moderator."
          - "Heads up, mods can now access a bug report only when they're the moderator on it."
      - says:
          - "Has to span every mod's reports or we'd never catch dupes."
          - "Doesn't matter which mod picked one up, they all need to be in there."
  - by: moderator
    about: language request
    holds: id
    says:
      - "Re: Faroese when?? A moderator has the id of the language request."
    sides:
      - steps: action ship
        says:
          - "They ship it, which is a real one-way event that only works on a wished one."
          - "When support lands they hit Ship. It emails every voter, so once only and no going back."
      - facts: language request.status is a free label
        steps: update; sets status
        says:
          - "Status is just flair, people. Mods swap it to anything, whenever."
          - "They edit the status like any tag; don't read a workflow into it."
  - by: translator
    about: translator
    steps:
      - read; shows word rate, payout email; where id == me
      - update; sets word rate, payout email
    says:
      - "Inflation, y'all. Where does a translator view their own word rate and payout email, and change both?"
      - "Solved: on your own translator profile you'll be able to see payout email and word rate, and edit the pair."
