print("accuracy 0.74")
