# How sites write prices. Words are compared in lower case, without accents, as whole words.

currencies:
  EUR: ["€", eur, euro, euros, "euro's"]
  GBP: ["£", gbp, "gb £", "uk £"]
  USD: ["$", usd, "us $", "u$s", "$us", "$ us"]
  PLN: ["zł", zl, pln, "złotych", "złote", "złoty"]
  CHF: [chf, sfr, fr]
  CZK: ["kč", czk]
  HUF: [ft, huf]
  RON: [lei, ron]
  BGN: ["лв", bgn]
  UAH: ["грн", "₴", uah]
  SEK: [sek]
  DKK: [dkk]
  NOK: [nok]
  TRY: ["₺", tl]
  BRL: ["r$", brl]
  CAD: ["c $", "ca $", "can $", "$ ca", "$ c", cad]
  AUD: ["au $", "a $", "$ au", aud]
  NZD: ["nz $", nzd]
  HKD: ["hk $", hkd]
  SGD: ["s $", "sg $", sgd]
  TWD: ["nt $", twd]
  MXN: ["mx $", "mxn $", mxn]
  ARS: ["ar $", "ars $", ars]
  CLP: ["clp $", clp]
  COP: ["cop $", cop]
  JPY: ["円", "¥", "jp ¥", jpy]
  CNY: ["元", "cn ¥", cny, rmb]
  KRW: ["₩", "원", krw]
  INR: ["₹", inr]
  ILS: ["₪", ils]
  PHP: ["₱", php]
  MYR: [rm, myr]
  THB: ["฿", thb]
  ZAR: [zar]
  KZT: ["₸", "тг", kzt]

# Signs that several currencies share: the site's own currency or its domain ending settles them.
shared_signs:
  "$": {ca: CAD, au: AUD, nz: NZD, mx: MXN, sg: SGD, hk: HKD, ar: ARS, cl: CLP}
  "¥": {cn: CNY}
  kr: {se: SEK, dk: DKK, "no": NOK}

negotiable:
  [vb, v.b, vhb, vhs, verhandlungsbasis, verhandlungssache, verhandelbar, preisvorschlag,
   negotiable, obo, o.b.o, ono, o.n.o, ovno, best offer, near offer, nearest offer,
   n.o.t.k, notk, nader overeen te komen, onderhandelbaar, bespreekbaar,
   do negocjacji, do uzgodnienia, do neg,
   à débattre, négociable, à négocier, à discuter, à convenir, offre directe,
   negociable, negociables, a convenir, mejor oferta, negociável, a combinar,
   trattabile, trattabili, tratt, da concordare, proposta d'acquisto, negociabil]
firm:
  [nicht verhandelbar, keine vb, kein vb, not negotiable, non negotiable, non-negotiable, niet onderhandelbaar,
   nie do negocjacji, non négociable, pas négociable, no negociable, no negociables, não negociável,
   non trattabile, non trattabili]
free:
  [free, for free, giveaway, zu verschenken, verschenken, geschenkt, kostenlos, gratis, za darmo, oddam, darmo,
   gratuit, gratuite, gratuito, gratuita, don, à donner, regalo, se regala, in regalo, doação]
bid:
  [bieden, bod, bieden vanaf, bid, bids, make an offer, make offer, offers, gebot, gebote, höchstgebot,
   faire une offre, faire offre, enchérir, enchère, enchères, licytacja, puja, pujas, subasta, asta,
   fai un'offerta, haz una oferta]
swap:
  [swap, trade, exchange, tausch, tausche, tauschen, ruilen, ruil, zamienię, zamiana, échange, échanger, troc,
   cambio, intercambio, trueque, scambio, permuta, troca, schimb]
between: [to, bis, tot, t/m, do, à, a, hasta, até, al, "-", "–", "—", "~", "〜", から]
thousands: [k, tys, mil]
# An amount or "free" beside these words is not the item's price.
shipping:
  [shipping, delivery, postage, returns, versand, lieferung, rückversand, verzending, verzendkosten, wysyłka,
   dostawa, przesyłka, livraison, envío, envio, portes, spedizione, consegna]
# Beside these words, "free" does not say that a parcel costs nothing.
not_free_shipping:
  ["no", not, kein, nicht, geen, niet, nie, pas, non, pickup, pick-up, pick up, collection, abholung, selbstabholung,
   ophalen, afhalen, odbiór, retrait, recogida, ritiro]
