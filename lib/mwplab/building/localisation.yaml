# Model-written. What is foreign in English word problems, and what stands in for it (HAWP §4.2.1 and Table 4).
# The local names are in each language's curriculum file. See docs/new-language.md.
version: 1

# Names that are also common words, or that go with either pronoun, are left out.
names:
  f: >-
    Abby Abigail Alice Alicia Allison Alyssa Amanda Amelia Amy Andrea Angela Ann Anna Anne Annie Ashley Barbara Becky
    Bella Beth Betty Brenda Brianna Bridget Brittany Carla Carly Carol Caroline Cathy Charlotte Cheryl Chloe Christina
    Christine Cindy Claire Clara Connie Cynthia Debbie Debby Deborah Diana Diane Donna Dorothy Elizabeth Ella Ellen Emily
    Emma Erin Eva Evelyn Faye Gina Gloria Gwen Haley Hannah Heather Helen Irene Isabel Isabella Jackie Jane Janet Janice
    Jasmine Jean Jenna Jennifer Jenny Jessica Jill Joan Joyce Judy Julia Julie Karen Kate Katherine Kathy Katie Kayla
    Kelly Kylie Laura Lauren Leah Lillian Lily Linda Lisa Liz Lucy Maggie Marcia Margaret Maria Marie Marissa Martha
    Megan Melanie Melissa Mia Michelle Molly Monica Nancy Natalie Nicole Olivia Paige Pamela Patricia Paula Rachel
    Rebecca Ruth Sally Samantha Sandra Sandy Sara Sarah Sharon Sophia Sophie Stephanie Sue Susan Tiffany Tina Vanessa
    Wendy Zoe
  m: >-
    Aaron Adam Alan Albert Allen Andrew Andy Anthony Arthur Ben Benjamin Benny Billy Bob Bobby Brad Brandon Brian Bruce
    Bryan Caleb Carl Carlos Charles Charlie Christopher Cody Craig Dan Daniel Danny Dave David Dennis Derek Donald
    Douglas Dylan Edward Eric Ethan Evan Frank Fred Gary George Greg Harold Harry Henry Ian Isaac Jack Jacob Jake James
    Jared Jason Jeff Jeremy Jerry Jim Jimmy Joe Joey John Johnny Jonathan Josh Joshua Justin Keith Kenneth Kevin Kyle
    Larry Leo Liam Logan Lucas Luke Marco Marcus Mark Martin Marvin Matt Matthew Michael Mike Nathan Ned Nick Noah Oliver
    Oscar Patrick Paul Pete Peter Philip Ralph Randy Raymond Richard Rick Robert Roger Ron Ronald Ryan Samuel Scott Sean
    Simon Stanley Stephen Steve Steven Ted Thomas Tim Timothy Toby Todd Tom Tommy Tony Travis Tyler Victor Walter William
    Zach Zachary

# A unit keeps its number. It stays as it is in a row that has a word of `unless`, where the sum may convert it.
units:
  - swap: {mile: kilometre, miles: kilometres, mph: kilometres per hour}
    unless: foot feet ft yard yards inch inches meter meters metre metres kilometer kilometers km
  - swap: {pound: kilogram, pounds: kilograms, lb: kg, lbs: kg}
    unless: ounce ounces oz ton tons stone gram grams pence cake
  - swap: {gallon: litre, gallons: litres}
    unless: quart quarts pint pints cup cups ounce ounces oz liter liters ml
  - swap: {inch: centimetre, inches: centimetres}
    unless: foot feet ft yard yards mile miles meter meters metre metres centimeter centimeters cm

money:
  unless: penny pennies nickel nickels dime dimes quarters euro euros pounds yen peso pesos rupee rupees
  hundredths: {rupee: [paisa, paise], taka: [paisa, paise], euro: [cent, cents]}

# By the countries where they are at home.
things:
  IN NP PK BD LK: {
    candy: toffee, candies: toffees, cookie: biscuit, cookies: biscuits, cupcake: laddoo, cupcakes: laddoos,
    muffin: samosa, muffins: samosas, donut: jalebi, donuts: jalebis, doughnut: jalebi, doughnuts: jalebis,
    pancake: roti, pancakes: rotis, brownie: peda, brownies: pedas, Skittles: sweets, M&Ms: toffees,
    baseball: cricket, baseballs: cricket balls, soccer: football, peach: guava, peaches: guavas}
  IN NP: {Halloween: Diwali, Thanksgiving: Holi}
  PK BD: {Halloween: Eid, Thanksgiving: Eid}
  LK: {Halloween: Vesak, Thanksgiving: New Year}
  CN: {
    muffin: dumpling, muffins: dumplings, cupcake: mooncake, cupcakes: mooncakes, donut: steamed bun,
    donuts: steamed buns, baseball: table tennis, baseballs: table tennis balls, Halloween: Spring Festival,
    Thanksgiving: Mid-Autumn Festival}
