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
        stories:
          - "HOW MUCH? 'You needn't sign up. On our website, say what sort of animal it is and how old, and ask for a price. A person upstairs works each one out, so it'll only say thank you at first. Open it again in twenty minutes and you'll see what we'd charge.' [We stopped asking for the breed in May.]"
          - "WHERE'S MY PRICE? [Caller has no login, has asked online for a new estimate, giving cat-or-dog and years of age, and is cross that no figure came back.] 'That's quite normal. It goes into a queue, and what you'd pay will be on it when you look after lunch.'"
      - step 1: when at_once
        says:
          - "'It comes up the moment you send it. I'll stay on the line.'"
          - "[We advertise an instant price. It must be in that first answer.]"
        stories:
          - "HOW MUCH? 'You needn't sign up. On our website, say what sort of animal it is and how old, and ask for a price. A person upstairs used to work each one out, but now what we'd charge is in the very reply.' [We stopped asking for the breed in May.]"
          - "JUST SHOPPING AROUND. [People with no login won't come back for a figure; they go to a competitor. So when they ask online for a new estimate, giving cat-or-dog and years of age, the answer itself says what they'd pay.] 'Try it while I hold.'"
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
        stories:
          - "LOST MY PRICE. 'Our email has a link with your come-back code written into it. Keep it in your favourites or send it to your daughter; no login, and that code is all it needs. It opens the estimate, with the kind of animal and what we'd charge.'"
          - "IS THIS SAFE TO SHARE? [Caller isn't a customer and has only the code for fetching a saved estimate.] 'Quite safe, it's just rabbit-or-horse and what you'd pay. That's why the code sits right in the web address, so you can reopen it any time.' [The age they gave isn't on that screen.]"
      - facts: quote.retrieval code is secret
        says:
          - "'Please don't read it out to me. Anybody who has it can take your price.' [It must never show in an address bar.]"
          - "[The code is classed with card numbers: pause the recording, and it mustn't reach any log.]"
        stories:
          - "LOST MY PRICE. 'Whoever has your come-back code can take up your price, so we never put it in a link or show it on a screen. Type it into the box on our site; no login, and that code is all it needs. You'll get the estimate, with the kind of animal and what we'd charge.'"
          - "IS THIS SAFE TO SHARE? [Caller isn't a customer and has only the code for fetching a saved estimate.] 'No, guard it like a PIN. We once found them in a library computer's history, and that can't be allowed again. Enter it yourself to see rabbit-or-horse and what you'd pay.' [The age they gave isn't on that screen.]"
  - by: adviser
    about: owner
    steps:
      - list; shows name, postcode; search
      - list animals; shows name, species; when few
    says:
      - "OPENING. 'Let me find you.' [Adviser searches owners with whatever the caller says; results show name and postcode. Pick one and bring up their animals, ten at the very most, with name and species.] 'And is it about Biscuit?'"
    stories:
      - "START OF CALL. 'Who am I speaking to?' [You, on the headset, type whatever they give you, surname or scrap of anything. We've 90,000 customers; each match shows what they're called and their postal code. Choose one to see their pets, never above ten, by name and kind.] 'Is it Biscuit the rabbit?'"
      - "WHICH PET? [Nobody insures more than a small stableful, so the call handler sees a household's animals on one screen: what each is called, and dog, cat or otherwise. Get there by a free-text hunt through all the policyholders, which gives name and postcode. Microchips don't help at this stage.]"
  - by: adviser
    about: owner
    holds: id
    steps:
      - create animals; sets name, species
      - create animals.policies; sets cover, excess
      - by owner; holds animals.policies.id; read animals.policies; shows policy number, renewal date
    says:
      - "NEW PUPPY. 'Congratulations!' [Adviser has the owner's id. Add the animal with name and species, then add its policy with cover and excess.] 'We'll text you just the policy's id. As the owner you can open it for the policy number and renewal date.'"
    stories:
      - "NEW KITTEN. [You have the customer's id on your screen. Put the pet on their account, what it's called and what kind, then set up its insurance: accident-only, annual or lifetime, and how much of each bill they bear themselves.] 'We'll text you the id of the insurance, nothing else. Open it for your policy number and the day it comes up for another year.'"
      - "I'VE HAD A TEXT. 'That's the id of your new policy. Sign in with it and you'll see the number printed on your certificate and when it's due to renew. My colleague on the phones did the rest from your customer id: added Pickle, by name, as a dog, and then took out his insurance with the level of protection and the excess you chose.' [No broker was involved.]"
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
        stories:
          - "BEHIND WITH PAYMENTS. 'Just read me the number on your certificate.' [With that policy number alone, you record a payment on it, saying how much. The screen often hangs and you'll press Pay again. Mrs Okafor was charged three times that way; it has to come out once.]"
          - "YOU'VE GONE QUIET. 'Sorry, my computer's lost the line and is sending it over. You won't be charged extra for that.' [Make that true. The call handler is adding one of the monthly payments, just the sum, to insurance known only by its policy number. No need to ask the date.]"
      - step 1: when no_retry_key
        says:
          - "[The phone keypad system can't number its attempts and mustn't be made to.] 'Any overpayment just comes off next month.'"
          - "[Doubles are refunded automatically, and the dialler has no slot for a duplicate-check value.]"
        stories:
          - "BEHIND WITH PAYMENTS. 'Just read me the number on your certificate.' [With that policy number alone, you record a payment on it, saying how much. The old card terminal sends those two things and can't label its attempts, so nothing of the sort may be demanded. If one goes in again, it comes off next month.]"
          - "PAID DOUBLE? 'No harm done, it counts towards next month.' [Finance asked for a unique tag on each go and was refused, since our desk software can't make one. The call handler simply adds a monthly payment, just the sum, to insurance known only by its policy number. No need to ask the date.]"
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
        stories:
          - "I WANT TO STOP. 'I can end the insurance today, but the system won't let any of us do that without noting why.' [The regulator insists. You on the headset need only the policy number from their certificate, plus their answer.]"
          - "SOLD THE HORSE. [However obvious it seems, no cover is ever brought to an end without an explanation going in with it. The call handler, given just the policy number, closes it down.] 'Thank you, that's all done.' [The old card told you to offer a discount first. Don't.]"
      - says:
          - "[Do NOT ask why. The animal may have died, and we don't store it.]"
          - "'That's all done, and there's no need to tell me anything more.'"
        stories:
          - "I WANT TO STOP. 'I can end the insurance today, and you don't have to tell me why.' [Often the pet has died, so we neither ask nor keep it. You on the headset need only the policy number from their certificate.]"
          - "SOLD THE HORSE. [Marketing wanted an explanation taken from every leaver, and the board said no. The call handler, given just the policy number, closes the cover down.] 'Thank you, that's all done.' [The old card told you to offer a discount first. Don't.]"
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
        stories:
          - "CAN'T AFFORD IT. 'You could pay a bigger share of each vet's bill yourself.' [Husbands and wives ring two of us at the same time. You change that first slice they bear, by the policy's id, and if a colleague has touched the policy since you brought it up, yours should be turned away.]"
          - "IT'S NOT WHAT WE AGREED. [Last month one call handler set the part a customer pays toward each claim at £200, and another put it back to £99 from a screen opened earlier. That second save ought to have failed. You work from the id of the insurance; the level of cover isn't changing.] 'Let me put that right.'"
      - step 1: when never_reads
        says:
          - "[Out of hours this goes via the quick-change form, which can't display the policy, only send to it.]"
          - "[The homeworker softkey submits without loading anything.] 'I can't see your details, but I can set that.'"
        stories:
          - "CAN'T AFFORD IT. 'You could pay a bigger share of each vet's bill yourself.' [On the night line you have only the quick form: policy's id, the new first slice they bear, Send. It can't bring the policy up, so you'll never know whether a colleague has touched it.]"
          - "WORKING FROM HOME. [Call handlers at home change the part a customer pays toward each claim by a one-way text to the system, with the id of the insurance and the new figure. Nothing can be fetched beforehand. The level of cover isn't changing.] 'That's gone through.'"
  - by: vet
    about: claim
    holds: policy.policy number
    steps:
      - create; sets policy, diagnosis; with treatments (procedure, fee)
      - by owner; holds id; action confirm
      - by assessor; holds id; action settle
    says:
      - "SURGERY LINE. 'As the vet you need only the policy number. Lodge the claim against that policy with the diagnosis and every treatment, procedure and fee, all at one time. The owner confirms it from the claim's id, and our assessor, from that id too, settles it.'"
    stories:
      - "PRACTICE CALLING. 'As the one treating her, you need only the client's policy number. Send us one request for payment against it, with what was wrong and every bit of work, what was done and what you charge, all together. The client gets the request's id and agrees it's right; then Claims upstairs, with that id, pays it out.'"
      - "WHO DOES WHAT? 'Our claims people settle last, from the claim's id, once you've okayed it as the pet's keeper from the same id. Your vet starts it with just your policy number, in a single submission: which insurance, the illness they found, and the itemised bill, each procedure with its price.' [Paper forms ended in 2022.]"
  - by: owner
    about: claim
    holds: consent code
    steps:
      - action confirm; when tells_conflict
    says:
      - "GOT A LETTER. 'As the owner, enter the consent code, just that, to confirm the claim. If it won't go, it'll say either that the code isn't right or that the claim's already moved on, so you'll know which.'"
    stories:
      - "LETTER FROM US. 'Your vet has asked us for money for your pet, and we need you to agree. Sign in and type the permission code from the letter, nothing else.' [Half these calls are people who can't tell whether they mistyped it or have already agreed. The system has to say which.]"
      - "IT WON'T TAKE MY CODE. 'Does it say it doesn't know that code, or that the claim's past that stage? It gives two different messages.' [The policyholder is okaying a newly lodged claim using only the consent code we posted. The claim reference on the same letter plays no part.]"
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
        stories:
          - "WHERE'S OUR MONEY? [A vet has only the reference we gave a claim.] 'The portal will show how far it's got and what the animal was found to have.' [One practice tried references to learn which clients had gone to a rival. They should have been unable to tell a rival's from one that doesn't exist.]"
          - "IT SAYS NOT FOUND. 'I'm afraid it says exactly that whether the reference is mistyped or is another practice's, and that's on purpose.' [Someone who treats animals is using a claim's reference, alone, to see its stage and the illness given. The treatments aren't part of this look-up.]"
      - step 1: when tells_forbidden
        says:
          - "'Does it say it's another surgery's, or that there's no such reference? Those are different, and I need to know which.'"
          - "[Locums muddle their branches. The portal must separate 'exists, not yours' from 'unknown'.]"
        stories:
          - "WHERE'S OUR MONEY? [A vet has only the reference we gave a claim.] 'The portal will show how far it's got and what the animal was found to have.' [Locums are forever signed in at the wrong practice. They need to hear that it's real but another practice's, and something different when it doesn't exist.]"
          - "IT SAYS NOT ALLOWED. 'Then the reference is good and it's another practice's. Mistyped ones say not found, and that's on purpose.' [Someone who treats animals is using a claim's reference, alone, to see its stage and the illness given. The treatments aren't part of this look-up.]"
  - by: vet
    about: claim
    steps:
      - watch; for new, changed
      - read; shows claim reference, status
    says:
      - "SURGERY SOFTWARE. 'No need to keep ringing. A vet's system can follow each claim that's added or changed, and read its claim reference and status.'"
    sides:
      - step 1: when push
        says:
          - "'Give us its web address and we'll contact it the instant there's news, while the client's still at your desk.'"
          - "'We do the calling, straight to your supplier's server, inside a few seconds.'"
        stories:
          - "WE RING YOU TEN TIMES A DAY. 'There's no need. Your practice software is hosted, so it can leave us an address, and we'll get in touch the moment one of your claims is added or changes. Signed in as the vet, it then fetches our reference for it and how far it's got.'"
          - "FOR THE PRACTICE'S IT PERSON. [The client is standing at their desk, so periodic checking is too slow; we call their server about each new or altered request for payment. It uses the vet's login to look up the stage and the claim reference. Faxed remittances have stopped.]"
      - step 1: when poll
        says:
          - "'We've no way in to your reception computer, so have it check with us for updates since it last checked.'"
          - "[Surgery machines can't be contacted.] 'It'll collect the latest changes itself, as often as you set it.'"
        stories:
          - "WE RING YOU TEN TIMES A DAY. 'There's no need. We can't get in touch with a PC under your reception desk, but it can ask us each hour which of your claims were added or changed since it last asked. Signed in as the vet, it then fetches our reference for each and how far it's got.'"
          - "FOR THE PRACTICE'S IT PERSON. [They've no server for us to call and their firewall admits nothing, so their software catches up on new or altered requests for payment whenever it's switched on. It uses the vet's login to look up the stage and the claim reference. Faxed remittances have stopped.]"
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
        stories:
          - "WILL YOU PAY FOR THE X-RAY? 'Someone upstairs in Claims takes your claim's reference and sees the lines of the vet's bill, a dozen at most: what was done and what it cost. They mark several as ones we will or won't pay for. It's a single ruling, so if one line won't save, no line changes.'"
          - "HALF A DECISION. [A customer once got a letter with the operation allowed and its anaesthetic undecided; those marks must land together or not at all. The assessor, from the claim reference only, reads the few items of care, each procedure and its price, and ticks whether the insurance pays on a batch of them.] 'I do apologise.'"
      - step 2: when one_by_one
        says:
          - "'If one line sticks, the assessor's told which, and the others still go ahead.'"
          - "[Lines succeed or fail separately, each with its own result.] 'The X-ray won't hold up the stitches.'"
        stories:
          - "WILL YOU PAY FOR THE X-RAY? 'Someone upstairs in Claims takes your claim's reference and sees the lines of the vet's bill, a dozen at most: what was done and what it cost. They mark several as ones we will or won't pay for. If one line won't save, they're shown which, and it holds up nothing else.'"
          - "STILL WAITING. [A customer's £3,000 operation once sat undecided because the mark on a bandage failed; the good marks should stand and the bad one be named. The assessor, from the claim reference only, reads the few items of care, each procedure and its price, and ticks whether the insurance pays on a batch of them.] 'I do apologise.'"
  - by: owner
    about: animal
    holds: id
    steps:
      - update; sets medical history
      - by assessor; holds id; read; shows medical history
      - list policies; shows policy number, cover; when few
    says:
      - "WE NEED RECORDS. 'As the owner, upload the medical history using the animal's id from our text. An assessor gets only that id, reads the medical history, then checks the animal's one or two policies for policy number and cover.'"
    stories:
      - "WE NEED THE VET'S NOTES. 'Our text has your pet's id. Sign in and upload the file of her past illnesses there. Someone upstairs in Claims is sent just that id, reads the file, and then looks at the one or two insurances she has, for the number of each and whether it's accident-only, annual or lifetime.'"
      - "WHO SEES MY DOG'S RECORDS? 'An assessor, who's given only his id. They open his health records, then see his policies, never more than three, by policy number and level of protection. You attach the records yourself, as his keeper, from the same id.' [We no longer write to the surgery for them.]"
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
        stories:
          - "HIS HIP'S BEEN FINE FOR YEARS. 'Then we can take off the clause that says we won't pay for it. I'll give its id to someone upstairs in Claims, who'll remove it so thoroughly that nobody could ever tell it had been there.'"
          - "WILL OTHER INSURERS FIND OUT? 'No. When an assessor drops one of the things we'd ruled out of your insurance, working from its id, we keep no record of it at all.' [The old system left it showing in grey, and people complained.]"
      - facts: exclusion is permanent
        steps: action waive
        says:
          - "'They'll waive it. It does stay on your record, as exclusions can never be removed.'"
          - "[Say 'waived', never 'deleted'. Our reinsurer has us keep every exclusion.]"
        stories:
          - "HIS HIP'S BEEN FINE FOR YEARS. 'Then we can stop applying the clause that says we won't pay for it. I'll give its id to someone upstairs in Claims, who'll set it aside. You'll still see it on file, because no such clause is ever removed.'"
          - "WILL OTHER INSURERS FIND OUT? 'They may. Everything we've ever ruled out of an insurance stays on our books for good. An assessor, working from its id, can only declare that we no longer hold you to it.' [People ask for it to be wiped. Be kind, but no.]"
  - by: owner
    about: animal
    holds: id
    steps:
      - create missing notices; sets last seen, reward
    says:
      - "LOST PET. 'I'm so sorry. In the owner app, which has the animal's id, add a missing notice with where she was last seen and a reward.'"
    stories:
      - "SHE'S GOT OUT. 'Try not to panic. Your app knows her id. Put up a lost-pet appeal there yourself, saying where she was spotted most recently and what you'll give whoever finds her.' [Callers start reciting the microchip; this doesn't need it.]"
      - "STOLEN HORSE. [Police first. Then the policyholder, from the animal's id, posts a new alert that he's gone, with the sum offered for his return and the place anyone last laid eyes on him.] 'I do hope he turns up.'"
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
        stories:
          - "SHE'S HOME! 'Marvellous. Sign in and, with the id of your lost-pet appeal, call it off. Do be sure it's her, since that's a one-way step and only works while the appeal is going round.'"
          - "STOP THE POSTERS. [The pet's keeper does this, not you: from the alert's id they formally end the search. It triggers the stand-down to the wardens and can't be switched back. Paying the reward is between them and the finder.] 'Give him a biscuit from me.'"
      - facts: missing notice.status is a free label
        steps: update; sets status
        says:
          - "'Just edit the status. If he wanders off again, edit it back.'"
          - "[Status is simply a caption they choose. Any value, no checks.]"
        stories:
          - "SHE'S HOME! 'Marvellous. Sign in and, with the id of your lost-pet appeal, change it from circulating to closed. That's only a tag, with no rules to it, so when she's off again on Tuesday just change it back.'"
          - "SERIAL ESCAPER. [The pet's keeper does this, not you: from the alert's id they pick where it stands from a dropdown. Any choice can follow any other, and nothing is triggered. Paying the reward is between them and the finder.] 'Give him a biscuit from me.'"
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
        stories:
          - "DOG WARDEN CALLING. [They have a stray and the number off its chip, nothing else, and they're in a lay-by with the engine running. You on the headset get time for a single look-up, so it must bring what the dog's called, who it belongs to by name, and that person's phone number.]"
          - "FOUND A CAT. 'Read me what the scanner says.' [From the implant's number the call handler needs the pet's name with its keeper's name and number to ring, all in the one fetch, as each extra one adds ten seconds on our line. Its weight is neither here nor there.]"
      - facts: adviser never reads owner.telephone
        says:
          - "'I'll have the dialler ring them.' [Advisers never see an owner's telephone.]"
          - "[An owner's telephone is blocked for advisers on every screen. Don't promise it.]"
        stories:
          - "DOG WARDEN CALLING. [They have a stray and the number off its chip, nothing else. You on the headset look up what the dog's called and who it belongs to by name. Since the stalking case, nobody on the headsets is ever shown a customer's phone number; the dialler has it.]"
          - "FOUND A CAT. 'I can't give you their number, as we call handlers are never allowed to see a customer's. But read me what the scanner says.' [From the implant's number you get the pet's name and its keeper's name. Its weight is neither here nor there.]"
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
        stories:
          - "I'VE TOLD YOU ALL THIS. [With the customer's id, you scroll back through what colleagues jotted after earlier calls: what was written and when they rang. There may be hundreds, and the chatbot adds more on top as you read. You shouldn't meet one again or lose one because of it.] 'Bear with me.'"
          - "LONG HISTORY. 'I'm just reading down.' [Call handlers never skip about in a policyholder's contact log, they carry on from where they'd got to, and must keep their place while other desks add entries. Start from the policyholder's id; each entry gives the comment and the time of the call. Grievances are kept elsewhere.]"
      - step 1: when pages
        says:
          - "'I can see 214 notes in all. I'll turn to page 11.' [You need both the count and that jump.]"
          - "[Tell them how many there are, then key the page number you want.]"
        stories:
          - "I'VE TOLD YOU ALL THIS. [With the customer's id, you bring up what colleagues jotted after earlier calls: what was written and when they rang. There may be hundreds. You'll want to say how many there are, and to go straight to the twelfth screenful when they say it was years ago.] 'Bear with me.'"
          - "LONG HISTORY. 'I have 340 entries for you, over 17 screens. Let me try the middle one.' [Call handlers skip about in a policyholder's contact log like that. Start from the policyholder's id; each entry gives the comment and the time of the call. Grievances are kept elsewhere.]"
  - by: adviser
    about: owner
    holds: id
    steps:
      - create call notes; sets remark
    says:
      - "WRAP-UP. 'Anything else today?' [Before going ready, the adviser adds a call note with a remark under the owner's id.]"
    stories:
      - "AFTER THEY HANG UP. [Before you take the next one, jot down for the file what this conversation was about. It goes under the customer's id, and you type only the words; the clock looks after itself. We used to make you pick a category too.]"
      - "WILL YOU REMEMBER THIS? 'Yes, I'm writing it down now, so that whoever answers next time knows you rang.' [The call handler adds a line of comment to the policyholder's log of calls, using that person's id. It isn't a grievance.]"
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
        stories:
          - "NO CALLS WAITING. [Work through the formal complaints, hundreds of them, keeping to the open or the finished ones. You see the gist and the customer's name. Many are about people on this floor, so nobody on the headsets can get at one, by any means, unless it's been given to them.]"
          - "WHO'S READING MY COMPLAINT? 'Of us call handlers, only the one it's assigned to; the rest can never open it.' [That handler goes down their long list, cut to logged or resolved, showing the short account and what the policyholder's called. Call notes are a different screen.]"
      - says:
          - "[That means the whole floor's, not only yours.]"
          - "[Colleagues' are listed too, so you can say:] 'Gary's off today, but I have it here.'"
        stories:
          - "NO CALLS WAITING. [Work through the formal complaints, hundreds of them, keeping to the open or the finished ones. You see the gist and the customer's name. Some have been given to a particular colleague, but pitch in on those too: the list is everyone's.]"
          - "WHO'S READING MY COMPLAINT? 'Any of us call handlers, so it won't sit waiting if the one it's assigned to is on holiday.' [Handlers go down the whole long list, cut to logged or resolved, showing the short account and what the policyholder's called. Call notes are a different screen.]"
  - by: owner
    about: grievance
    steps:
      - create; sets summary
      - by assessor; holds id; action resolve
      - by owner; read; shows status
    says:
      - "UNHAPPY CALLER. 'Any owner can log a grievance online with a summary. An assessor is passed only its id and resolves it, and you, the owner, can look at its status afterwards.'"
    stories:
      - "I WANT TO COMPLAIN. 'Of course. As our customer you can put it in writing online, just a few lines on what went wrong. Its id, and nothing else, goes upstairs to Claims, where someone marks it dealt with. Look at it again whenever you like to see whether they have.'"
      - "HAS ANYONE LOOKED AT IT? 'You can check that yourself: open the complaint you made and it says where it stands. When you lodged it with your account of the matter, an assessor was sent its id, and they're the one who closes it off.' [Don't promise the ombudsman; that's outside our system.]"
  - by: broker
    about: policy
    steps:
      - list; shows policy number, renewal date; filters renewal date range; sort renewal date
    says:
      - "TRADE DESK. 'As a broker you can list your book of policies, however big, with policy number and renewal date. Choose a first and last renewal date, and have them sorted on that date.'"
    stories:
      - "INTERMEDIARY CALLING. 'Everything you've placed with us is in the portal, even if it's thousands. Ask for those that come up for another year between, say, the first of March and the thirtieth of April, soonest first. Each shows that day and its policy number.'"
      - "WHO DO I CHASE THIS MONTH? [Caller sells our insurance for a firm of their own. They can run down their long book in order of when each is due to renew, from one day to another, seeing the number on the certificate and the due day. Instalments aren't on this view.]"
  - by: owner
    about: claim
    steps:
      - list; shows claim reference, status, surgery.name
    says:
      - "HISTORY REQUEST. 'It's all in the owner app. Page back through your claims and you'll see each claim reference and status, and the surgery's name.'"
    stories:
      - "WHAT HAVE WE HAD OFF YOU? 'Your app lists every time a vet has asked us to pay for one of your pets, going back years and years. Each has our reference for it, how far it's got, and what the practice is called.'"
      - "DIVORCE OR ACCOUNTANT. [The policyholder can go through all their claims for themselves, and a riding school may have hundreds. Rows give the name of the vets' premises, whether it's lodged, confirmed or paid, and the reference. They'll ask about the diagnosis; it's not on this list.] 'Shall I hold while you look?'"
  - by: owner
    about: owner
    steps:
      - update; sets postcode, telephone
    says:
      - "MOVING HOUSE. 'Once signed in as the owner, you can change your own postcode and telephone. I hope the cat settles in.'"
    stories:
      - "WE'VE MOVED. 'You can do that without me. Sign in, and on your own details put the new postal code and the number we should ring.' [Customers used to have to write in. They needn't tell us about the animals.]"
      - "NEW NUMBER. [Policyholders keep their own record up to date online: how to phone them, and the code for where they live now.] 'It takes a minute, and it saves my spelling it wrong. How is the dog liking the garden?'"
