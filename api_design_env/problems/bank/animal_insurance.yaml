version: 3
world: animal_insurance
revision: 1
split: train
brief:
  - "Paws & Hooves insures dogs, cats, rabbits and horses. These are cards from the call-centre script binder: what to say, and what the system has to do while you say it."
  - "Welcome to the phones at Paws & Hooves animal insurance. Read the quoted lines aloud. Notes in square brackets are for you, and for whoever builds our systems."
model:
  owner:
    fields:
      name: required
      postcode: required
      telephone: string
      fraud marker: boolean, server, label underwriting
  animal:
    fields:
      owner: link, required
      name: required
      species: dog|cat|rabbit|horse, required
      microchip: unique
      weight: number
      medical history: binary, bulky, label veterinary
  quote:
    fields:
      species: dog|cat|rabbit|horse, required
      age: integer, required
      premium: money, server
      retrieval code: unique, server
  broker:
    fields:
      firm: required
  policy:
    permanent: true
    fields:
      animal: link, required
      broker: link
      cover: accident|annual|lifetime, required
      excess: money
      policy number: unique, server
      renewal date: date, server
      loading: number, server, label underwriting
    transitions:
      cancel: active -> cancelled
  instalment:
    permanent: true
    fields:
      policy: link, required
      amount: money, required
      paid date: date, server
  surgery:
    fields:
      name: required
      town: required
  vet:
    fields:
      surgery: link, required
      name: required
  claim:
    permanent: true
    fields:
      policy: link, required
      surgery: link, required
      diagnosis: required, label veterinary
      claim reference: unique, server
      reserve: money, server, label underwriting
      consent code: unique, server, secret
    transitions:
      confirm: lodged -> confirmed
      settle: confirmed -> settled
  treatment:
    fields:
      claim: link, required
      procedure: required
      fee: money, required
      covered: boolean
  exclusion:
    fields:
      policy: link, required
      condition: required
    transitions:
      waive: applied -> waived
  missing notice:
    fields:
      animal: link, required
      last seen: required
      reward: money
    transitions:
      close: circulating -> closed
  adviser:
    fields:
      name: required
  call note:
    fields:
      owner: link, required
      remark: required
      call time: datetime, server
  grievance:
    fields:
      owner: link, required
      adviser: link
      summary: required
    transitions:
      resolve: logged -> resolved
roles:
  enquirer:
    anonymous: true
    rules:
      never reads owner, animal, policy, instalment, claim, treatment, exclusion, call note, grievance: "[Someone who hasn't passed security hears nothing of any owner, animal, policy, instalment, claim, treatment, exclusion, call note or grievance.]"
  owner:
    rules:
      reads owner if id == me; reads animal, grievance if owner_id == me: "'Online you'll find your own owner details, animals and grievances, and never another household's.'"
      reads policy, missing notice via animal; reads claim, instalment, exclusion via policy; reads treatment via claim: "'That takes in your animals' policies and missing notices, the claims, instalments and exclusions on those policies, and each claim's treatments.'"
      never reads underwriting, call note: "[Owners aren't shown underwriting fields or call notes.]"
      never writes claim.settle, exclusion, treatment.covered: "'I'm afraid you can't settle a claim, change an exclusion or mark a treatment covered yourself.'"
  vet:
    rules:
      reads claim if surgery_id == me.surgery_id; reads treatment via claim: "'You can only get into claims from your own surgery, and the treatments listed on them.'"
      never reads underwriting, instalment, call note, grievance: "[Never share underwriting fields, instalments, call notes or grievances with a vet.]"
      never writes claim.confirm, claim.settle, treatment.covered: "[Vets can't confirm or settle a claim, or decide what's covered.]"
  broker:
    rules:
      reads policy if broker_id == me; reads instalment via policy: "'The portal is limited to policies on which you're the broker, and their instalments.'"
      never reads veterinary, underwriting, call note: "[Brokers don't get veterinary or underwriting fields, or call notes.]"
  adviser:
    says: "You, on the headset."
    rules:
      never reads underwriting: "[Underwriting fields are masked on your screen.]"
      never writes claim.settle: "[You can't settle claims. Transfer the call.]"
  assessor:
    says: "Upstairs, in Claims."
journeys:
  - by: enquirer
    about: quote
    steps:
      - create; sets species, age; shows premium
    says:
      - "PRICE ENQUIRY. 'You don't need an account. As an enquirer, just pop the species and age into our website to make a new quote, and it'll give you the premium.'"
    sides:
      - step 1: when later
        then: read; shows premium
        says:
          - "'Our panel of underwriters takes about twenty minutes, so do go back to it after a cup of tea.'"
          - "'It won't be priced straight off. Return to it this evening and the figure will be waiting.'"
      - step 1: when at_once
        says:
          - "'It comes up the moment you send it. I'll stay on the line.'"
          - "[We advertise an instant price. It must be in that first answer.]"
  - by: enquirer
    about: quote
    holds: retrieval code
    steps:
      - read; shows species, premium
    says:
      - "SAVED QUOTE. [Enquirer has the retrieval code and nothing more.] 'That will bring back your quote's species and premium.'"
    sides:
      - step 1: when bookmark
        says:
          - "'It's built into the link we emailed. Click it whenever you like, or show the family.'"
          - "'There's nothing personal in it, so by all means keep that page in your bookmarks.'"
      - facts: quote.retrieval code is secret
        says:
          - "'Please don't read it out to me. Anybody who has it can take your price.' [It must never show in an address bar.]"
          - "[The code is classed with card numbers: pause the recording, and it mustn't reach any log.]"
  - by: adviser
    about: owner
    steps:
      - list; shows name, postcode; search
      - list animals; shows name, species; when few
    says:
      - "OPENING. 'Let me find you.' [Adviser searches owners with whatever the caller says; results show name and postcode. Pick one and bring up their animals, ten at the very most, with name and species.] 'And is it about Biscuit?'"
  - by: adviser
    about: owner
    holds: id
    steps:
      - create animals; sets name, species
      - create animals.policies; sets cover, excess
      - by owner; holds animals.policies.id; read animals.policies; shows policy number, renewal date
    says:
      - "NEW PUPPY. 'Congratulations!' [Adviser has the owner's id. Add the animal with name and species, then add its policy with cover and excess.] 'We'll text you just the policy's id. As the owner you can open it for the policy number and renewal date.'"
  - by: adviser
    about: policy
    holds: policy number
    steps:
      - create instalments; sets amount
    says:
      - "ARREARS. 'I can take that now. All I need is the policy number.' [Adviser adds an instalment to the policy for the amount.]"
    sides:
      - step 1: when retried
        says:
          - "[If it freezes, press Pay again.] 'Don't worry, it can only come out of your account one time.'"
          - "[The terminal has another go by itself after a stall. The caller must not be charged for both.]"
      - step 1: when no_retry_key
        says:
          - "[The phone keypad system can't number its attempts and mustn't be made to.] 'Any overpayment just comes off next month.'"
          - "[Doubles are refunded automatically, and the dialler has no slot for a duplicate-check value.]"
  - by: adviser
    about: policy
    holds: policy number
    steps:
      - action cancel
    says:
      - "LEAVING US. [Lower your voice. From the policy number alone, the adviser cancels the policy.]"
    sides:
      - facts: policy.cancel needs a reason
        says:
          - "'May I ask the reason? I'm not able to put it through without one.'"
          - "[A reason is required every time, by every channel. Ask gently.]"
      - says:
          - "[Do NOT ask why. The animal may have died, and we don't store it.]"
          - "'That's all done, and there's no need to tell me anything more.'"
  - by: adviser
    about: policy
    holds: id
    steps:
      - update; sets excess
    says:
      - "TOO EXPENSIVE. 'We could look at a higher excess.' [Adviser changes the excess, using the policy's id.]"
    sides:
      - step 1: when contended
        says:
          - "[Their partner may be on to a colleague right now. If the policy altered after you opened it, your change must be bounced.]"
          - "[Should someone else have amended it mid-call, the system declines yours.] 'Bear with me while I refresh.'"
      - step 1: when never_reads
        says:
          - "[Out of hours this goes via the quick-change form, which can't display the policy, only send to it.]"
          - "[The homeworker softkey submits without loading anything.] 'I can't see your details, but I can set that.'"
  - by: vet
    about: claim
    holds: policy.policy number
    steps:
      - create; sets policy, diagnosis; with treatments (procedure, fee)
      - by owner; holds id; action confirm
      - by assessor; holds id; action settle
    says:
      - "SURGERY LINE. 'As the vet you need only the policy number. Lodge the claim against that policy with the diagnosis and every treatment, procedure and fee, all at one time. The owner confirms it from the claim's id, and our assessor, from that id too, settles it.'"
  - by: owner
    about: claim
    holds: consent code
    steps:
      - action confirm; when tells_conflict
    says:
      - "GOT A LETTER. 'As the owner, enter the consent code, just that, to confirm the claim. If it won't go, it'll say either that the code isn't right or that the claim's already moved on, so you'll know which.'"
  - by: vet
    about: claim
    holds: claim reference
    steps:
      - read; shows status, diagnosis
    says:
      - "CHASING PAYMENT. [Caller is a vet with only a claim reference.] 'Put that in the portal for the claim's status and diagnosis.'"
    sides:
      - step 1: when conceals
        says:
          - "[Never reveal that a client went elsewhere. Another surgery's reference must get the message that a false one gets.]"
          - "'If nothing comes up I can't say whether it exists, and nor will the portal.'"
      - step 1: when tells_forbidden
        says:
          - "'Does it say it's another surgery's, or that there's no such reference? Those are different, and I need to know which.'"
          - "[Locums muddle their branches. The portal must separate 'exists, not yours' from 'unknown'.]"
  - by: vet
    about: claim
    steps:
      - watch
      - read; shows claim reference, status
    says:
      - "SURGERY SOFTWARE. 'No need to keep ringing. A vet's system can follow each claim that's added or changed, and read its claim reference and status.'"
    sides:
      - step 1: when push
        says:
          - "'Give us its web address and we'll contact it the instant there's news, while the client's still at your desk.'"
          - "'We do the calling, straight to your supplier's server, inside a few seconds.'"
      - step 1: when poll
        says:
          - "'We've no way in to your reception computer, so have it check with us for updates since it last checked.'"
          - "[Surgery machines can't be contacted.] 'It'll collect the latest changes itself, as often as you set it.'"
  - by: assessor
    about: claim
    holds: claim reference
    steps:
      - list treatments; shows procedure, fee; when few
      - update treatments; sets covered
    says:
      - "WHAT WILL YOU PAY? 'With just your claim reference, an assessor brings up the claim's treatments, a dozen at most, sees procedure and fee, and sets covered on several.'"
    sides:
      - step 2: when all_or_nothing
        says:
          - "'It's one decision, so either all those lines save or none of them do.'"
          - "[A half-assessed bill must never exist. One failure undoes the set.]"
      - step 2: when one_by_one
        says:
          - "'If one line sticks, the assessor's told which, and the others still go ahead.'"
          - "[Lines succeed or fail separately, each with its own result.] 'The X-ray won't hold up the stitches.'"
  - by: owner
    about: animal
    holds: id
    steps:
      - update; sets medical history
      - by assessor; holds id; read; shows medical history
      - list policies; shows policy number, cover; when few
    says:
      - "WE NEED RECORDS. 'As the owner, upload the medical history using the animal's id from our text. An assessor gets only that id, reads the medical history, then checks the animal's one or two policies for policy number and cover.'"
  - by: assessor
    about: exclusion
    holds: id
    says:
      - "ALL CLEAR FOR TWO YEARS. 'Lovely news. I'll pass the exclusion's id to an assessor.'"
    sides:
      - steps: delete
        says:
          - "'They'll delete it, and there'll be no trace for any future insurer to find.'"
          - "[It's removed altogether. Nothing is kept on file.]"
      - facts: exclusion is permanent
        steps: action waive
        says:
          - "'They'll waive it. It does stay on your record, as exclusions can never be removed.'"
          - "[Say 'waived', never 'deleted'. Our reinsurer has us keep every exclusion.]"
  - by: owner
    about: animal
    holds: id
    steps:
      - create missing notices; sets last seen, reward
    says:
      - "LOST PET. 'I'm so sorry. In the owner app, which has the animal's id, add a missing notice with where she was last seen and a reward.'"
  - by: owner
    about: missing notice
    holds: id
    says:
      - "FOUND PET. 'Oh, wonderful! Have you the missing notice's id? As the owner you can see to it yourself.'"
    sides:
      - steps: action close
        says:
          - "'Close it, but only when she's indoors, as that ends the poster campaign for good.'"
          - "[Closing is final and works just on a circulating notice.]"
      - facts: missing notice.status is a free label
        steps: update; sets status
        says:
          - "'Just edit the status. If he wanders off again, edit it back.'"
          - "[Status is simply a caption they choose. Any value, no checks.]"
  - by: adviser
    about: animal
    holds: microchip
    steps:
      - read; shows name, owner.name
    says:
      - "STRAY HANDED IN. [Warden can give only a microchip. Adviser looks up the animal's name and the owner's name.]"
    sides:
      - step 1: shows owner.telephone; when one_trip
        says:
          - "[The owner's telephone must arrive in that same lookup. Wardens hang up if you need a second.]"
          - "'One moment, just the one.' [A single request brings all that and the owner's telephone.]"
      - facts: adviser never reads owner.telephone
        says:
          - "'I'll have the dialler ring them.' [Advisers never see an owner's telephone.]"
          - "[An owner's telephone is blocked for advisers on every screen. Don't promise it.]"
  - by: adviser
    about: owner
    holds: id
    steps:
      - list call notes; shows remark, call time
    says:
      - "I'VE RUNG BEFORE. 'Let me catch up.' [With the owner's id, the adviser reads their call notes: remark and call time. Some stables have hundreds.]"
    sides:
      - step 1: when feed
        says:
          - "[The chatbot keeps adding notes as you scroll down. That mustn't bring back ones you've read or jump any.]"
          - "[Other teams are writing to it live, and More has to follow on exactly from your bottom line.]"
      - step 1: when pages
        says:
          - "'I can see 214 notes in all. I'll turn to page 11.' [You need both the count and that jump.]"
          - "[Tell them how many there are, then key the page number you want.]"
  - by: adviser
    about: owner
    holds: id
    steps:
      - create call notes; sets remark
    says:
      - "WRAP-UP. 'Anything else today?' [Before going ready, the adviser adds a call note with a remark under the owner's id.]"
  - by: adviser
    about: grievance
    steps:
      - list; shows summary, owner.name; filters status
    says:
      - "QUIET SPELL. [Advisers go through the backlog of grievances, filtered to a status, seeing summary and owner name.]"
    sides:
      - facts: adviser reads grievance if adviser_id == me
        says:
          - "[Some are about your desk-mates, so you can never open a grievance unless you're its adviser.]"
          - "[If asked about one held by another adviser:] 'I'm sorry, the system only ever lets me into my own.'"
      - says:
          - "[That means the whole floor's, not only yours.]"
          - "[Colleagues' are listed too, so you can say:] 'Gary's off today, but I have it here.'"
  - by: owner
    about: grievance
    steps:
      - create; sets summary
      - by assessor; holds id; action resolve
      - by owner; read; shows status
    says:
      - "UNHAPPY CALLER. 'Any owner can log a grievance online with a summary. An assessor is passed only its id and resolves it, and you, the owner, can look at its status afterwards.'"
  - by: broker
    about: policy
    steps:
      - list; shows policy number, renewal date; filters renewal date range; sort renewal date
    says:
      - "TRADE DESK. 'As a broker you can list your book of policies, however big, with policy number and renewal date. Choose a first and last renewal date, and have them sorted on that date.'"
  - by: owner
    about: claim
    steps:
      - list; shows claim reference, status, surgery.name
    says:
      - "HISTORY REQUEST. 'It's all in the owner app. Page back through your claims and you'll see each claim reference and status, and the surgery's name.'"
  - by: owner
    about: owner
    steps:
      - update; sets postcode, telephone
    says:
      - "MOVING HOUSE. 'Once signed in as the owner, you can change your own postcode and telephone. I hope the cat settles in.'"
