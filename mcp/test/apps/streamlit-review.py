import json

import pandas as pd
import streamlit as st

REGIONS = ["East", "North", "South", "West"]
PRODUCTS = ["Chairs", "Desks", "Lamps", "Shelves"]
MONTHS = [f"2026-0{month}" for month in range(1, 7)]

sales = pd.MultiIndex.from_product([REGIONS, PRODUCTS, MONTHS, range(3)], names=["region", "product", "month", "order"])
sales = sales.to_frame(index=False)
sales["amount"] = 20 + sales.index * 173 % 480

st.title("Sales review")
region = st.sidebar.selectbox("Region", REGIONS)
products = st.sidebar.multiselect("Products", PRODUCTS)
minimum = st.sidebar.slider("Minimum order", 0, 500, 0, step=10)

shown = sales[(sales.region == region) & sales["product"].isin(products or PRODUCTS) & (sales.amount >= minimum)]
revenue = shown.groupby("month").amount.sum()
st.bar_chart(revenue)

targets = pd.DataFrame({"product": PRODUCTS, "target": [5200, 6100, 3400, 4700]})
targets = st.data_editor(targets, hide_index=True, disabled=["product"])

if st.button("Save review"):
    review = {"region": region, "products": products, "minimum": minimum, "targets": targets.target.tolist()}
    with open("review.json", "w") as file:
        json.dump({**review, "revenue": revenue.to_dict()}, file)
    st.success("Review saved")
