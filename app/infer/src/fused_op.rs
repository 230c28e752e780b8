//! Adapts a [`Kernel`] to tract's operator traits.

use tract_onnx::tract_core::internal::*;

use crate::InstructionSet;
use crate::kernels::{Kernel, MatrixView};

/// A tract operator that runs `kernel`. Clones share the kernel's weights, and only clones compare equal.
pub struct FusedOp<K> {
    kernel: Arc<K>,
    instruction_set: InstructionSet,
}

impl<K: Kernel> FusedOp<K> {
    pub fn new(kernel: K, instruction_set: InstructionSet) -> Self {
        Self { kernel: Arc::new(kernel), instruction_set }
    }

    fn get_output_width(&self, input_width: usize) -> TractResult<usize> {
        let output_width = self.kernel.get_output_width(input_width).filter(|&width| width > 0);
        output_width.with_context(|| format!("{} does not accept input_width {input_width}", K::NAME))
    }

    fn view_as_matrix(tensor: &Tensor) -> TractResult<MatrixView<'_>> {
        let [.., row_count, width] = *tensor.shape() else {
            bail!("{} needs inputs of rank 2 or more, but one has shape {:?}", K::NAME, tensor.shape())
        };
        Ok(MatrixView { values: tensor.try_as_plain_ram()?.as_slice()?, row_count, width })
    }
}

impl<K> Clone for FusedOp<K> {
    fn clone(&self) -> Self {
        Self { kernel: self.kernel.clone(), ..*self }
    }
}

impl<K> PartialEq for FusedOp<K> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.kernel, &other.kernel)
    }
}

impl<K> Eq for FusedOp<K> {}

impl<K: Kernel> std::fmt::Debug for FusedOp<K> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(K::NAME)
    }
}

impl<K: Kernel> Op for FusedOp<K> {
    fn name(&self) -> StaticName {
        K::NAME.into()
    }

    op_as_typed_op!();
}

impl<K: Kernel> TypedOp for FusedOp<K> {
    fn output_facts(&self, inputs: &[&TypedFact]) -> TractResult<TVec<TypedFact>> {
        let mut shape = inputs[0].shape.to_tvec();
        let width = shape.last_mut().with_context(|| format!("the first input of {} has rank 0", K::NAME))?;
        *width = self.get_output_width(width.to_usize()?)?.to_dim();
        Ok(tvec![f32::fact(shape)])
    }

    as_op!();
}

impl<K: Kernel> EvalOp for FusedOp<K> {
    op_out_of_plan!();

    fn eval(&self, _: &EvalContext, inputs: TVec<TValue>) -> TractResult<TVec<TValue>> {
        let matrices: TVec<MatrixView> =
            inputs.iter().map(|input| Self::view_as_matrix(input)).collect::<TractResult<_>>()?;
        let mut output_shape: TVec<usize> = inputs[0].shape().into();
        *output_shape.last_mut().expect("view_as_matrix checked the rank") =
            self.get_output_width(matrices[0].width)?;
        ensure!(
            self.kernel.accepts_inputs(&matrices),
            "{} has incompatible input shapes {:?}",
            K::NAME,
            inputs.iter().map(|input| input.shape()).collect::<Vec<_>>()
        );

        let mut output = Tensor::zero::<f32>(&output_shape)?;
        if !matrices[0].values.is_empty() {
            self.instruction_set.run_kernel(
                &*self.kernel,
                &matrices,
                output.try_as_plain_ram_mut()?.as_slice_mut()?,
            );
        }
        Ok(tvec![output.into_tvalue()])
    }
}
